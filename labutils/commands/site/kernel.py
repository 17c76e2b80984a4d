"""Runs in the browser when its Python starts, so that the lessons need no change there."""

import importlib
import json
import os
import re
import sys
import sysconfig
from contextlib import suppress
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from zipfile import ZipFile

from comm import create_comm
from IPython.core.interactiveshell import InteractiveShell

from labutils.work import keeping

# Pyodide loads what a cell imports, but not what labutils imports for it. These are large, and
# only a learner's own table needs them.
FETCHED_ON_IMPORT = {"pandas": "pandas", "charset_normalizer": "charset-normalizer"}


def prepare(for_workbooks: list[str]) -> None:
    """`for_workbooks` holds the addresses of openpyxl and what it needs."""
    InteractiveShell.instance().input_transformers_cleanup.append(without_ipympl)
    sys.meta_path.append(Fetcher(for_workbooks))
    # Each look into the learner's folder is a message to the page, so look there last.
    sys.path.sort(key=lambda folder: folder == "")
    importlib.import_module("matplotlib.pyplot")  # while the learner reads


def meet(notebook: str, work: str) -> None:
    """The page calls this before any cell runs, with the notebook's path and its work as JSON."""
    os.environ["JPY_SESSION_NAME"] = notebook  # as a Jupyter server does
    keeping._keeper = PageKeeper(json.loads(work))


class PageKeeper(keeping.Keeper):
    """Hands each change to the page, to be stored. Waiting for a file would hold up every click."""

    def __init__(self, work: dict[str, object]) -> None:
        super().__init__()
        self._written, self._page = work, create_comm(target_name="labutils-work")

    def _synchronize(self) -> None:
        if self._unwritten:
            self._page.send({"changes": json.dumps(self._unwritten)})
            self._written, self._unwritten = self._written | self._unwritten, {}


def without_ipympl(lines: list[str]) -> list[str]:
    """The browser has no ipympl, so plain figures are still pictures. Explorers do not use it."""
    return [re.sub(r"^(\s*%matplotlib +)(widget|ipympl)\b", r"\1inline", line) for line in lines]


@dataclass
class Fetcher:
    """The last place where `import` looks. It fetches a package when it is first needed."""

    for_workbooks: list[str]

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name == "openpyxl":
            for address in self.for_workbooks:
                unpack(address)
        elif name in FETCHED_ON_IMPORT:
            load(FETCHED_ON_IMPORT[name])
        else:
            return None
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def load(name: str) -> None:
    """Do as Pyodide's `loadPackage` does. That must be awaited, which `import` cannot do."""
    import pyodide_js

    package = getattr(pyodide_js.lockfile.packages, name)
    if not hasattr(pyodide_js.loadedPackages, package.name):
        for dependency in package.depends:
            load(dependency)
        unpack(f"{pyodide_js.lockfileBaseUrl}{package.file_name}")
        setattr(pyodide_js.loadedPackages, package.name, "default channel")


def unpack(address: str) -> None:
    from js import XMLHttpRequest
    from pyodide.ffi import JsException

    request = XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    with suppress(JsException):  # no answer at all; the status is then 0
        request.send()
    if request.status != 200:
        raise ConnectionError(
            f"{address.rpartition('/')[2]} could not be downloaded. "
            "Check the network, and run the cell again."
        )
    ZipFile(BytesIO(request.response.to_bytes())).extractall(sysconfig.get_path("purelib"))
