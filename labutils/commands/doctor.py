"""`labutils doctor`: check what the explorers need, and say how to mend what is missing.

An explorer has two halves. The kernel draws it, and two extensions of the Jupyter server show it.
Any library may be missing, so each is imported only by the check that uses it.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from tempfile import TemporaryDirectory
from typing import Any

CANVAS = "jupyter-matplotlib"
MANAGER = "@jupyter-widgets/jupyterlab-manager"
BROUGHT_BY = {CANVAS: "ipympl", MANAGER: "jupyterlab_widgets"}


@dataclass(frozen=True)
class Finding:
    """What one check saw. Only a failure has a cure."""

    seen: str
    cure: str = ""

    def __str__(self) -> str:
        return f"FAIL  {self.seen}\n      Cure: {self.cure}" if self.cure else f"ok    {self.seen}"


class KernelError(Exception):
    """Code that was sent to the kernel raised an error there."""


def doctor() -> int:
    """Print every finding, and return 1 if any is a failure."""
    print(f"Checking {sys.executable}\n")
    failed = False
    for check in (check_libraries, check_jupyter):
        for finding in check():
            print(finding, flush=True)
            failed |= bool(finding.cure)
    if failed:
        print("\nMend the first failure, check again, and then restart JupyterLab.")
    else:
        print(f"\nEverything is in place.\n\n{advice_for_another_server()}")
    return int(failed)


def advice_for_another_server() -> str:
    pins = " ".join(f"{name}=={metadata.version(name)}" for name in ("ipympl", "ipywidgets"))
    return (
        "If your Jupyter server runs in another environment, as on many JupyterHubs, it needs the\n"
        "same extensions and this kernel. In the server's environment, run\n"
        f"    python -m pip install {pins}\n"
        "then run this, restart the server, and choose the kernel named labutils:\n"
        f"    {command('ipykernel install --user --name labutils')}"
    )


def command(words: str, python: str = sys.executable) -> str:
    """Return a command that names its Python in full, so that it mends the right environment."""
    return f'"{python}" -m {words}' if " " in python else f"{python} -m {words}"


def as_numbers(version: str) -> tuple[int, ...]:
    """Return the first three numbers of a version, so that 3.9 comes before 3.10."""
    release = re.search(r"\d+(\.\d+)*", version)
    return (*map(int, release[0].split(".") if release else []), 0, 0, 0)[:3]


def check_libraries() -> Iterator[Finding]:
    """Compare Python and each library with the minimum that labutils declares."""
    try:
        declared = metadata.metadata("labutils")
    except metadata.PackageNotFoundError:
        cure = f"In the course's folder, run: {command('pip install .')}"
        yield Finding("labutils is not installed in this environment.", cure)
        return
    python, needed = sys.version.split()[0], declared["Requires-Python"]
    if as_numbers(python) < as_numbers(needed):
        yield Finding(f"Python {python} is too old.", f"Install the course with Python {needed}.")
    else:
        yield Finding(f"Python {python}")
    for requirement in declared.get_all("Requires-Dist", []):
        if ";" not in requirement:  # the others are for developers only
            yield check_library(requirement)


def check_library(requirement: str) -> Finding:
    name = re.split(r"[^\w.-]", requirement)[0]
    minimum = requirement.partition(">=")[2]
    cure = command(f'pip install "{requirement}"')
    try:
        version = metadata.version(name)
    except metadata.PackageNotFoundError:
        return Finding(f"{name} is not installed.", cure)
    if as_numbers(version) < as_numbers(minimum):
        return Finding(f"{name} {version} is older than {minimum}.", cure)
    return Finding(f"{name} {version}")


def check_jupyter() -> Iterator[Finding]:
    """Check the server's extensions, then try the kernel that the lessons ask for."""
    try:
        from jupyter_client.kernelspec import KernelSpecManager
        from jupyter_client.manager import run_kernel

        versions, disabled = server_extensions()
    except Exception as error:  # a broken library or settings file can raise anything
        cure = command("pip install --force-reinstall jupyterlab")
        yield Finding(f"Jupyter cannot be loaded, so it was not checked: {error!r}", cure)
        return
    for name in BROUGHT_BY:
        yield check_extension(name, versions, disabled)

    definition = KernelSpecManager().find_kernel_specs().get("python3")
    if definition is None:
        yield Finding("There is no python3 kernel.", command("pip install ipykernel"))
        return
    use_ours = f"Move the folder {definition} away, so that Jupyter uses this environment's Python."
    try:
        # In an empty folder, the kernel can import only what is really installed.
        with (
            TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            run_kernel(kernel_name="python3", cwd=folder, stderr=subprocess.DEVNULL) as kernel,
        ):
            yield from check_kernel(kernel, versions, use_ours)
    except Exception as error:
        cure = (
            f"{use_ours} If it already does: {command('pip install --force-reinstall ipykernel')}"
        )
        yield Finding(f"The python3 kernel does not run: {error}", cure)


def server_extensions() -> tuple[dict[str, str], list[str]]:
    """Return the version of each extension that JupyterLab finds, and the disabled names."""
    from jupyter_core.paths import jupyter_path
    from jupyterlab.commands import get_app_dir
    from jupyterlab_server.config import get_federated_extensions, get_page_config

    folders = jupyter_path("labextensions")
    found = get_federated_extensions(folders)
    page = get_page_config(folders, f"{get_app_dir()}/settings")
    return {name: found[name]["version"] for name in found}, page["disabledExtensions"]


def check_extension(name: str, versions: dict[str, str], disabled: list[str]) -> Finding:
    if name not in versions:
        cure = command(f"pip install --force-reinstall --no-deps {BROUGHT_BY[name]}")
        return Finding(f"JupyterLab lacks the extension {name}, so explorers stay blank.", cure)
    for entry in disabled:
        if entry.partition(":")[0] == name:  # the whole extension, or one of its plugins
            cure = command(f"jupyter labextension enable {entry}")
            return Finding(f"The extension {entry} is disabled, so explorers stay blank.", cure)
    return Finding(f"The extension {name} {versions[name]} is enabled.")


def check_kernel(kernel: Any, versions: dict[str, str], use_ours: str) -> Iterator[Finding]:
    """Do in the kernel what a lesson does. It may run in another environment than this one."""
    python = ask(kernel, "import sys", "sys.executable")
    try:
        ask(kernel, "import labutils")
    except KernelError:
        install = command("pip install .", python)
        cure = f"{use_ours}\n      Or, in the course's folder, run: {install}"
        yield Finding(f"The python3 kernel runs {python}, which does not have labutils.", cure)
        return
    yield Finding(f"The python3 kernel runs {python}, which has labutils.")

    try:
        ask(kernel, "import ipympl.backend_nbagg, ipywidgets\n%matplotlib widget")
        yield from check_halves_match(kernel, versions)
        ask(kernel, "labutils.FitExplorer([0, 1], [0, 1]).close()")
        yield Finding("The kernel can draw an explorer.")
    except KernelError as error:
        cure = f"In the course's folder, run: {command('pip install --force-reinstall .', python)}"
        yield Finding(f"The kernel cannot draw an explorer. {error}", cure)


def check_halves_match(kernel: Any, versions: dict[str, str]) -> Iterator[Finding]:
    """Compare each extension with the version that its library in the kernel can talk to."""
    for name, library, wanted in [
        (CANVAS, "ipympl", ask(kernel, "", "ipympl.backend_nbagg.js_semver")),
        (MANAGER, "ipywidgets", "^5"),  # which goes with every ipywidgets 8
    ]:
        if name not in versions:
            continue
        version = ask(kernel, "", f"{library}.__version__")
        if accepts(wanted, versions[name]):
            yield Finding(f"The kernel's {library} {version} matches its extension.")
        else:
            yield Finding(
                f"The kernel's {library} {version} needs the extension {name} {wanted}, "
                f"but JupyterLab has {versions[name]}.",
                f"{command(f'pip install --force-reinstall {library}=={version}')}\n"
                f"      If that is not enough, look for a stray copy of the extension with: "
                f"{command('jupyter labextension list')}",
            )


def accepts(wanted: str, version: str) -> bool:
    """Say whether `version` is in a range such as ^5 (any 5.x) or ^0.12 (any 0.12.x)."""
    lowest, found = as_numbers(wanted), as_numbers(version)
    fixed = 1 if lowest[0] else 2
    return found >= lowest and found[:fixed] == lowest[:fixed]


def ask(kernel: Any, code: str, expression: str = "''") -> str:
    """Run `code` in the kernel, and return the value of `expression`, a string."""
    reply = kernel.execute_interactive(
        code,
        user_expressions={"answer": expression},
        store_history=False,
        output_hook=lambda message: None,
        timeout=120,  # the first figure on a machine waits while matplotlib lists the fonts
    )["content"]
    answer = reply["user_expressions"]["answer"] if reply["status"] == "ok" else reply
    if answer["status"] != "ok":
        raise KernelError(f"{answer.get('ename')}: {answer.get('evalue')}")
    return str(ast.literal_eval(answer["data"]["text/plain"]))
