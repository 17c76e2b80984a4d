"""The browser tests' JupyterLab, in a folder that is thrown away."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from tests.browser.lab import find_chromium, open_lab

HERE = Path(__file__).parent
WINDOW = (1500, 1100)


@contextlib.contextmanager
def scratch_lab():
    """Yield a Lab whose notebooks can import `data_sets` and `references`."""
    chromium = find_chromium()
    if chromium is None:
        raise RuntimeError("This part needs Chromium. Run `playwright install chromium`.")
    with tempfile.TemporaryDirectory() as folder:
        for module in ("data_sets.py", "references.py"):
            shutil.copy(HERE / module, folder)
        with open_lab(Path(folder), chromium) as lab:
            yield lab


def refuse_complaints(notebook):
    """A cell or a callback that fails is quick, and must not pass for fast."""
    errors = notebook.page.locator(".labutils-readout", has_text="Error (").all_inner_texts()
    if complaints := notebook.complaints() + errors:
        raise RuntimeError("\n".join(complaints))
