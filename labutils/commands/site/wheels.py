"""The packages that the site carries: labutils, and pinned ones that Pyodide does not have.

They are downloaded, never installed: the kernel's would add an extension to the local JupyterLab.
"""

import hashlib
import shutil
import subprocess
import sys
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# An extension and its Python half must agree, and the kernel must agree with jupyterlite-core.
PINS = {
    "anywidget": "0.11.0",
    "comm": "0.2.3",
    "et_xmlfile": "2.0.0",
    "ipywidgets": "8.1.9",
    "jupyterlab_widgets": "3.0.17",
    "jupyterlite_pyodide_kernel": "0.8.8",
    "lazy_loader": "0.6",
    "openpyxl": "3.1.5",
    "psygnal": "0.17.0",
    "typing_extensions": "4.16.0",
}
EXTENSIONS = ["anywidget", "jupyterlab_widgets", "jupyterlite_pyodide_kernel"]
AT_START = ["anywidget", "comm", "ipywidgets", "lazy_loader", "psygnal", "typing_extensions"]
FOR_WORKBOOKS = ["et_xmlfile", "openpyxl"]


def download(folder: Path) -> None:
    options = ["--no-deps", "--only-binary=:all:", "--platform=any", "--python-version=3.14"]
    pins = [f"{name}=={pin}" for name, pin in PINS.items()]
    command = [sys.executable, "-P", "-m", "pip", "download", *options, f"--dest={folder}", *pins]
    done = subprocess.run(command, capture_output=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stderr}\npip could not download the site's packages. Check the network.")


def extensions(downloads: Path) -> list[Path]:
    return [_wheel(downloads, name) for name in EXTENSIONS]


def carry(downloads: Path, target: Path, address: str) -> list[str]:
    """Fill `target`, which is found at `address`. Return the addresses of what loads at once."""

    def copy(name: str) -> str:
        wheel = _wheel(downloads, name)
        shutil.copyfile(wheel, target / wheel.name)
        return f"{address}/{wheel.name}"

    target.mkdir()
    own = _write_labutils(target, [copy(name) for name in FOR_WORKBOOKS])
    return [*map(copy, AT_START), f"{address}/{own.relative_to(target).as_posix()}"]


def _wheel(downloads: Path, name: str) -> Path:
    return next(downloads.glob(f"{name}-*.whl"))


def _write_labutils(target: Path, for_workbooks: list[str]) -> Path:
    """Pack the running labutils, in a folder named for its contents so that no cache hides it."""
    release = version("labutils")
    name = f"labutils-{release}"
    parts = _package("labutils", "labutils") | _package("labutils.data", "labutils/data")
    parts = {path: data for path, data in parts.items() if _runs_in_the_browser(path)}
    start = f"__import__('labutils.commands.site.kernel', fromlist=['_']).prepare({for_workbooks})"
    about = {
        f"{name}.data/data/etc/ipython/startup/course.py": start,
        f"{name}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: labutils\nVersion: {release}",
        f"{name}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
    }
    parts |= {path: f"{text}\n".encode() for path, text in about.items()}
    record = f"{name}.dist-info/RECORD"
    parts[record] = "".join(f"{path},,\n" for path in [*parts, record]).encode()

    digest = hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
    wheel = target / digest / f"{name}-py3-none-any.whl"
    wheel.parent.mkdir()
    with ZipFile(wheel, "w") as archive:
        for path, data in parts.items():
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)
    return wheel


def _package(name: str, place: str) -> dict[str, bytes]:
    root = Path(str(files(name)))
    found = sorted(path for path in root.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {f"{place}/{path.relative_to(root).as_posix()}": path.read_bytes() for path in found}


def _runs_in_the_browser(path: str) -> bool:
    if path.startswith("labutils/commands/"):
        return path.endswith(("commands/__init__.py", "site/__init__.py", "site/kernel.py"))
    return not path.startswith("labutils/notebooks/") and "/." not in path
