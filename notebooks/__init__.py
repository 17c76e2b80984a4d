"""The lessons, packaged as `labutils.notebooks`."""
