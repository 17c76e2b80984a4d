"""The bundled data sets, and saved points."""
