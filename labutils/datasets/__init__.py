"""The bundled data sets, and the reader of a learner's own table."""

from labutils.datasets.dataset import Dataset
from labutils.datasets.loaders import dataset_path, load_dataset, read_table

__all__ = ["Dataset", "dataset_path", "load_dataset", "read_table"]
