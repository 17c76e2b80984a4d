"""Pyodide, the Python that runs in a browser: where the site gets it, and which of its packages."""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

from labutils.commands.site.kernel import FETCHED_ON_IMPORT

AT_START = ["micropip", "ipython", "jedi", "numpy", "matplotlib"]
ENTRY, LOCK = "pyodide.mjs", "pyodide-lock.json"
CORE = [ENTRY, "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
IMPORT = re.compile(r"\b(?:import|from) +(\w+)")


def provide(pyodide: str | None, contents: Path, target: Path) -> dict[str, Any]:
    """Return the kernel's settings. From a folder, copy into `target` what `contents` needs."""
    if pyodide is None:
        return {}  # the kernel knows the public one that it was made for
    if pyodide.startswith(("https://", "http://")):
        return {"pyodideUrl": f"{pyodide.removesuffix(ENTRY).rstrip('/')}/{ENTRY}"}
    folder = Path(pyodide).expanduser()
    if missing := [name for name in [*CORE, LOCK] if not (folder / name).is_file()]:
        sys.exit(f"{folder} is not a Pyodide 314: it has no {missing[0]}.")
    lock = json.loads((folder / LOCK).read_bytes())
    lock["packages"] = needed(lock["packages"], imported_in(contents))
    target.mkdir(parents=True)
    for name in [*CORE, *(package["file_name"] for package in lock["packages"].values())]:
        if not (folder / name).is_file():
            sys.exit(f"{folder} lacks {name}. Use Pyodide's full release, not pyodide-core.")
        shutil.copyfile(folder / name, target / name)
    (target / LOCK).write_text(json.dumps(lock))
    return {"pyodideUrl": f"./static/pyodide/{ENTRY}", "disablePyPIFallback": True}


def imported_in(contents: Path) -> set[str]:
    """Return the modules that the notebooks' code and the .py files import."""
    code = [path.read_text("utf-8", "replace") for path in contents.rglob("*.py")]
    for path in contents.rglob("*.ipynb"):
        cells = json.loads(path.read_bytes())["cells"]
        code += ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return set(IMPORT.findall("\n".join(code)))


def needed(packages: dict[str, Any], modules: set[str]) -> dict[str, Any]:
    """Return the packages that labutils and these modules need, with what those depend on."""
    modules = modules | set(FETCHED_ON_IMPORT)
    waiting = [name for name, package in packages.items() if modules & set(package["imports"])]
    waiting += AT_START
    found = {}
    while waiting:
        name = re.sub(r"[-_.]+", "-", waiting.pop()).lower()
        if name not in packages:
            sys.exit(f"This Pyodide has no {name}, which the course needs.")
        if name not in found:
            found[name] = packages[name]
            waiting += packages[name]["depends"]
    return found
