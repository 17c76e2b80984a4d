"""The bundled data sets, and saved points."""

from labutils.datasets.dataset import Dataset
from labutils.datasets.loaders import dataset_path, load_dataset

__all__ = ["Dataset", "dataset_path", "load_dataset"]
