"""Build the site in a scratch folder, and move it into place once it is whole."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from labutils.commands.site import destination, runtime, wheels
from labutils.commands.site.contents import gather
from labutils.commands.site.pages import write_pages

KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
SETTINGS = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2},  # seconds
    "@jupyterlab/notebook-extension:tracker": {
        "autoStartDefaultKernel": True,
        "kernelShutdown": True,  # closing a lesson gives its memory back
    },
}
# The kernel's worker lives in extensions/@jupyterlite/pyodide-kernel-extension/static/.
ROOT_FROM_WORKER = "../../../../"


def site(folder: Path, pyodide: str | None, own_lessons: Path | None) -> None:
    """Write the site into `folder`, or stop and name the cause."""
    folder = folder.expanduser().resolve()
    try:
        destination.check(folder)
        with TemporaryDirectory() as name:
            built, count = build(Path(name).resolve(), pyodide, own_lessons)
            destination.publish(built, folder)
    except OSError as error:
        sys.exit(f"The site cannot be built: {error}")
    print(
        f"The site is in {folder}. Lessons: {count}.\n"
        "Put that folder on any https server. To try it here, run this and open localhost:8000:\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )


def build(scratch: Path, pyodide: str | None, own_lessons: Path | None) -> tuple[Path, int]:
    """Return the folder of the finished site, and its number of lessons."""
    built, contents, downloads = scratch / "site", scratch / "contents", scratch / "downloads"
    lessons = gather(own_lessons, contents)
    kernel = runtime.provide(pyodide, contents, scratch / "static" / "pyodide")
    print("Building the site. This needs the network, and about a minute.", flush=True)
    wheels.download(downloads)
    carried = wheels.carry(downloads, scratch / "wheels", f"{ROOT_FROM_WORKER}wheels")
    kernel["loadPyodideOptions"] = {"packages": [*runtime.AT_START, *carried]}
    run_jupyterlite(scratch, contents, wheels.extensions(downloads), kernel)
    for leftover in built.glob("rspack.*"):  # JupyterLite's own build settings
        leftover.unlink()
    for part in ("wheels", "static"):
        if (scratch / part).exists():
            shutil.copytree(scratch / part, built / part, dirs_exist_ok=True)
    write_pages(built, lessons)
    return built, len(lessons)


def run_jupyterlite(
    scratch: Path, contents: Path, extensions: list[Path], kernel: dict[str, Any]
) -> None:
    page = {
        "appName": "Logistic regression",
        "exposeAppInBrowser": True,  # for bar.js
        # A remembered layout would open every earlier lesson again, each with its own Python.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "litePluginSettings": {KERNEL: kernel},
        "settingsOverrides": SETTINGS,
    }
    options = {
        "apps": ["lab"],
        "contents": [str(contents)],
        "federated_extensions": [str(wheel) for wheel in extensions],
        "ignore_contents": ["^$"],  # what to leave out has been decided
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(scratch / "site"),
    }
    project = scratch / "project"
    project.mkdir()
    (project / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": page}))
    (project / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=project, capture_output=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nJupyterLite could not build the site.")
