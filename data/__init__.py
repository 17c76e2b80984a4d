"""The bundled data sets, packaged as `labutils.data`."""
