import pytest

from labutils import read_table


@pytest.fixture
def read(tmp_path):
    """Give a function that writes text or bytes to a file, and reads that as a table."""

    def write_and_read(content, name="table.csv", **arguments):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, **arguments)

    return write_and_read
