"""Open or check the course, in an environment of its own (.venv). Needs only Python.

python run.py                     open the course in JupyterLab
python run.py start [DIR] [...]   the same, in another folder or with options for JupyterLab
python run.py doctor              check what the explorers need
python run.py test [...]          run every test; options go to pytest
python run.py lint                check style and types
python run.py refresh [NAME ...]  run the lessons again and store their outputs
python run.py benchmark [...]     measure speed

Relative paths start from the folder that holds this file.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file is run before anything is installed)
    sys.exit(
        f"The course needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.\n"
        "Get a newer one from https://www.python.org/downloads/ and run this file with it."
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each command runs one or more modules, as `python -m` does.
FOR_LEARNERS = {"start": ["labutils start"], "doctor": ["labutils doctor"]}
FOR_DEVELOPERS = {
    "test": ["pytest"],
    "lint": ["ruff check", "ruff format --check", "mypy"],
    "refresh": ["tools.refresh_notebooks"],
    "benchmark": ["benchmarks"],
}


def environment() -> dict[str, str]:
    """Return variables that put .venv's programs, kernel and extensions before any others."""
    variables = dict(os.environ)
    for name, folder in [("PATH", PYTHON.parent), ("JUPYTER_PATH", VENV / "share" / "jupyter")]:
        variables[name] = os.pathsep.join(filter(None, [str(folder), variables.get(name)]))
    return variables


def run(*command: str | Path) -> int:
    """Run a command to its end, and return its exit status."""
    with subprocess.Popen(command, cwd=ROOT, env=environment()) as child:
        # Ctrl-C reaches the child too. Wait for it: JupyterLab has kernels to shut down.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        return child.wait()


def install(dev: bool) -> None:
    """Bring .venv up to date. If it already is, do nothing, and need no network."""
    # The folder counts too: .venv points at the course's files, which may have been moved.
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    base, extra = VENV / "installed", VENV / "installed-dev"
    for stamp in (base, extra):
        if stamp.exists() and stamp.read_text() != wanted:
            stamp.unlink()
    if PYTHON.exists() and (extra if dev else base).exists():
        return

    print(f"Installing into {VENV}. This needs the network, and a few minutes.", flush=True)
    if not PYTHON.exists() and run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV):
        sys.exit(f"Could not make {VENV}. Move the course to a folder that you can write to.")
    if run(PYTHON, "-m", "ensurepip"):
        sys.exit("Could not set up pip. On Debian or Ubuntu: sudo apt install python3-venv")
    if run(PYTHON, "-m", "pip", "install", "--editable", ".[dev]" if dev else "."):
        sys.exit("The installation did not finish. Check the network, and run this command again.")
    for stamp in (base, extra) if dev else (base,):
        stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0].startswith("-"):
        arguments = ["start", *arguments]
    name, *options = arguments
    modules = (FOR_LEARNERS | FOR_DEVELOPERS).get(name)
    if modules is None:
        sys.exit(f"There is no command {name!r}.\n\n{__doc__}")
    install(dev=name in FOR_DEVELOPERS)
    statuses = [run(PYTHON, "-m", *module.split(), *options) for module in modules]
    return max(statuses, key=abs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
