"""The bundled data sets, and saved points."""

from labutils.datasets.bundled import dataset_path, load_dataset
from labutils.datasets.dataset import Dataset

__all__ = ["Dataset", "dataset_path", "load_dataset"]
