"""Open or check the course, in an environment of its own (.venv). Needs only Python.

python run.py                     open the course in JupyterLab
python run.py start [DIR] [...]   the same, in another folder or with options for JupyterLab
python run.py doctor              check what the explorers need
python run.py report FOLDER       make marks and charts from the notebooks that a class handed in
python run.py site DIR [...]      build the course as a site, on which learners install nothing
python run.py test [...]          run every test; options go to pytest
python run.py lint                check style and types, and the JavaScript
python run.py refresh [NAME ...]  run the lessons again and store their outputs
python run.py benchmark [...]     measure speed

For `report` and `site`, relative paths start from where you are. For the others, they start from
the folder that holds this file.
"""

import hashlib
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file is run before anything is installed)
    sys.exit(
        f"The course needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.\n"
        "Get a newer one from https://www.python.org/downloads/ and run this file with it."
    )

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each command runs one or more modules, as `python -m` does.
FOR_LEARNERS = {name: [f"labutils {name}"] for name in ("start", "doctor", "report", "site")}
FOR_DEVELOPERS = {
    "test": ["pytest"],
    "lint": ["ruff check", "ruff format --check", "mypy"],
    "refresh": ["tools.refresh_notebooks"],
    "benchmark": ["benchmarks"],
}

EXTRAS = {"site": "site"} | dict.fromkeys(FOR_DEVELOPERS, "dev")  # of pyproject.toml, by command

# What pip says when it fails, and what to do about it. The first that matches is the cause.
PIP_FAILURES = {
    r"No space left|not enough space|quota exceeded": "The disk is full. Free about 1 GB.",
    r"Long Path|name too long": "A path is too long. Move the course to a shorter one.",
    r"Errno (13|30)\]|WinError (5|32)\]": (
        "A file could not be written. Close JupyterLab, or move the course to a folder of your own."
    ),
    r"Failed building wheel|metadata-generation-failed|Failed to build (?!.*install)": (
        "A library could not be built for this Python. Delete .venv, and use an older Python "
        "(3.11 or later)."
    ),
    r"CERTIFICATE_VERIFY_FAILED|certificate verify failed": (
        "pip does not trust the server's certificate. On a school or company network, ask for "
        "its certificate file, and set PIP_CERT to that file."
    ),
    r"connection broken|Connection\w*Error|ProxyError|Failed to connect|timed out": (
        "pip could not reach its server. Check the network, and any proxy."
    ),
    r"No matching distribution|ResolutionImpossible|requires a different Python": (
        "pip found no version of a library that fits. The lines above name it. Check pip's "
        "settings (python -m pip config list), or delete .venv and use another Python."
    ),
}


def environment() -> dict[str, str]:
    """Return variables that put .venv's programs, kernel and extensions before any others."""
    variables = dict(os.environ)
    for name, folder in [("PATH", PYTHON.parent), ("JUPYTER_PATH", VENV / "share" / "jupyter")]:
        variables[name] = os.pathsep.join(filter(None, [str(folder), variables.get(name)]))
    return variables


def run(*command: str | Path, cwd: Path = ROOT, errors: list[str] | None = None) -> int:
    """Run a command to its end, and return its exit status. `errors` gets a copy of its errors."""
    stderr = None if errors is None else subprocess.PIPE
    with subprocess.Popen(
        command, cwd=cwd, env=environment(), stderr=stderr, errors="replace"
    ) as child:
        # Ctrl-C reaches the child too. Wait for it: JupyterLab has kernels to shut down.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: child.terminate())
        if child.stderr and errors is not None:
            for line in child.stderr:
                sys.stderr.write(line)
                errors.append(line)
        return child.wait()


def venv_works() -> bool:
    """Say whether .venv's Python runs and finds its libraries. An upgrade can end either."""
    test = (
        "import os, sysconfig; raise SystemExit(not os.path.isdir(sysconfig.get_path('purelib')))"
    )
    try:
        return not subprocess.run([PYTHON, "-I", "-c", test], capture_output=True).returncode
    except OSError:
        return False


def install(extras: set[str]) -> None:
    """Bring .venv up to date. Only a new Python or a change in pyproject.toml needs the network."""
    works, stamp, project = venv_works(), VENV / "installed.json", ROOT / "pyproject.toml"
    try:
        had = json.loads(stamp.read_bytes()) if works else {}
    except (OSError, ValueError):
        had = {}
    needs = hashlib.sha256(project.read_bytes()).hexdigest()
    has_libraries = had.get("needs") == needs and extras <= set(had["extras"])
    moved = had.get("folder", str(ROOT)) != str(ROOT)
    if has_libraries and not moved:
        return
    if had.get("needs") == needs:
        extras |= set(had["extras"])

    if moved:
        print(f"The course has moved. Pointing {VENV} at its new place.", flush=True)
        mend_scripts(Path(had["folder"]) / VENV.name)
    if has_libraries:
        pip_install("--no-index", "--no-deps", "--no-build-isolation", "--editable", ".")
    else:
        print(f"Installing into {VENV}. This needs the network, and a few minutes.", flush=True)
        if not works and run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV):
            sys.exit(f"Could not make {VENV}. Move the course to a folder that you can write to.")
        if run(PYTHON, "-m", "ensurepip", "--default-pip"):
            sys.exit("Could not set up pip. On Debian or Ubuntu: sudo apt install python3-venv")
        # With the build tools in .venv, a course that has moved installs again with no network.
        tools = tomllib.loads(project.read_text(encoding="utf-8"))["build-system"]["requires"]
        pip_install(*tools, "--editable", f".[{','.join(sorted(extras))}]" if extras else ".")
    stamp.write_text(json.dumps({"needs": needs, "extras": sorted(extras), "folder": str(ROOT)}))


def pip_install(*options: str) -> None:
    """Install into .venv, or stop and name the cause."""
    errors: list[str] = []
    if run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *options, errors=errors):
        said = "".join(errors)
        causes = (cause for signs, cause in PIP_FAILURES.items() if re.search(signs, said))
        cause = next(causes, "pip gives the reason in the lines above.")
        sys.exit(f"\nThe installation did not finish. {cause}\nThen run this command again.")


def mend_scripts(old_venv: Path) -> None:
    """Put .venv's new path into its programs, such as pip and jupyter, which hold the old one."""
    old_start = b"#!" + bytes(old_venv / "bin" / "python") + b"\n"
    # Unlike #!path, these lines work when the path has a space in it. pip writes them so too.
    new_start = b"#!/bin/sh\n'''exec' \"" + bytes(PYTHON) + b'" "$0" "$@"\n\' \'\'\'\n'
    for script in PYTHON.parent.iterdir():
        if script.is_file() and not script.is_symlink():
            content = script.read_bytes()
            if content.startswith(old_start):
                script.write_bytes(new_start + content.removeprefix(old_start))
            elif bytes(old_venv) in content:
                script.write_bytes(content.replace(bytes(old_venv), bytes(VENV)))


def lint_javascript() -> int:
    """Run `npm run lint`, after `npm ci` if node_modules is missing or out of date."""
    npm = shutil.which("npm")
    if npm is None:
        print("The JavaScript was not checked: npm is missing. It comes with Node.js.", flush=True)
        return int(os.environ.get("CI") == "true")
    packages = (ROOT / "package.json").read_bytes() + (ROOT / "package-lock.json").read_bytes()
    needs, stamp = hashlib.sha256(packages).hexdigest(), ROOT / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_text() != needs:
        if run(npm, "ci"):
            return 1
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(needs)
    return run(npm, "run", "lint")


def main(arguments: list[str]) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console can show every path
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0].startswith("-"):
        arguments = ["start", *arguments]
    name, *options = arguments
    modules = (FOR_LEARNERS | FOR_DEVELOPERS).get(name)
    if modules is None:
        sys.exit(f"There is no command {name!r}.\n\n{__doc__}")
    install({EXTRAS[name]} if name in EXTRAS else set())
    if name in ("report", "site"):  # -P: never import a .py file that lies among the notebooks
        return run(PYTHON, "-P", "-m", *modules[0].split(), *options, cwd=Path.cwd())
    statuses = [run(PYTHON, "-m", *module.split(), *options) for module in modules]
    if name == "lint":
        statuses.append(lint_javascript())
    return max(statuses, key=abs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
