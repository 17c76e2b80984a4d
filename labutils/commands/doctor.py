"""`labutils doctor`: check what the explorers need, and say how to mend what is missing.

An explorer has two halves. The kernel draws it, and extensions of the Jupyter server show it.
Any of the course's libraries may be missing, so each is imported only by the check that uses it.
"""

import ast
import subprocess
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from tempfile import TemporaryDirectory
from typing import Any

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version


@dataclass(frozen=True)
class Extension:
    """The browser's half of a library."""

    name: str
    library: str
    package: str  # what pip installs to get the extension
    wanted: str  # gives, in the kernel, the extension's versions that the library can talk to
    shows: str


MANAGER = Extension(
    name="@jupyter-widgets/jupyterlab-manager",
    library="ipywidgets",
    package="jupyterlab_widgets",
    wanted="'^5'",  # which goes with every ipywidgets 8
    shows="explorers and plots",
)
VIEW = Extension(
    name="anywidget",
    library="anywidget",
    package="anywidget",
    wanted="anywidget.AnyWidget.class_traits()['_model_module_version'].default()",
    shows="explorers",
)
CANVAS = Extension(
    name="jupyter-matplotlib",
    library="ipympl",
    package="ipympl",
    wanted="ipympl.backend_nbagg.js_semver",
    shows="your own plots and the cost surfaces of lesson 6",
)
EXTENSIONS = (MANAGER, VIEW, CANVAS)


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
    libraries = sorted(extension.library for extension in EXTENSIONS)
    pins = " ".join(f"{name}=={metadata.version(name)}" for name in libraries)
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


def check_libraries() -> Iterator[Finding]:
    """Compare Python and each library with the minimum that labutils declares."""
    try:
        declared = metadata.metadata("labutils")
    except metadata.PackageNotFoundError:
        cure = f"In the course's folder, run: {command('pip install .')}"
        yield Finding("labutils is not installed in this environment.", cure)
        return
    python, needed = sys.version.split()[0].rstrip("+"), declared["Requires-Python"]
    if not satisfies(python, SpecifierSet(needed)):
        yield Finding(f"Python {python} is too old.", f"Install the course with Python {needed}.")
    else:
        yield Finding(f"Python {python}")
    for requirement in map(Requirement, declared.get_all("Requires-Dist", [])):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):  # not the extras
            yield check_library(requirement)


def check_library(requirement: Requirement) -> Finding:
    name, wanted = requirement.name, requirement.specifier
    cure = command(f'pip install "{name}{wanted}"')
    try:
        version = metadata.version(name)
    except metadata.PackageNotFoundError:
        return Finding(f"{name} is not installed.", cure)
    if not satisfies(version, wanted):
        return Finding(f"{name} {version} is installed, but the course needs {wanted}.", cure)
    return Finding(f"{name} {version}")


def satisfies(version: str, wanted: SpecifierSet) -> bool:
    """Say whether `version` is in the range. A preview counts as the release that it leads to."""
    try:
        return wanted.contains(Version(version).base_version)
    except InvalidVersion:
        return False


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
    for extension in EXTENSIONS:
        yield check_extension(extension, versions, disabled)

    definition = KernelSpecManager().find_kernel_specs().get("python3")
    if definition is None:
        yield Finding("There is no python3 kernel.", command("pip install ipykernel"))
        return
    use_ours = f"Move the folder {definition} away, so that Jupyter uses this environment's Python."
    # On Windows, pyzmq warns of a choice that it has already dealt with.
    warnings.filterwarnings("ignore", "Proactor event loop", RuntimeWarning)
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


def check_extension(extension: Extension, versions: dict[str, str], disabled: list[str]) -> Finding:
    name, effect = extension.name, f"so {extension.shows} stay blank"
    if name not in versions:
        cure = command(f"pip install --force-reinstall --no-deps {extension.package}")
        return Finding(f"JupyterLab lacks the extension {name}, {effect}.", cure)
    for entry in disabled:
        if entry.partition(":")[0] == name:  # the whole extension, or one of its plugins
            cure = command(f"jupyter labextension enable {entry}")
            return Finding(f"The extension {entry} is disabled, {effect}.", cure)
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

    cure = f"In the course's folder, run: {command('pip install --force-reinstall .', python)}"
    for task, code, extensions in [
        ("draw an explorer", "labutils.FitExplorer([0, 1], [0, 1]).close()", [MANAGER, VIEW]),
        ("draw a plot with ipympl", "import ipympl.backend_nbagg\n%matplotlib widget", [CANVAS]),
    ]:
        try:
            ask(kernel, code)
            for extension in extensions:
                if extension.name in versions:
                    yield check_halves_match(kernel, extension, versions[extension.name])
            yield Finding(f"The kernel can {task}.")
        except KernelError as error:
            yield Finding(f"The kernel cannot {task}. {error}", cure)


def check_halves_match(kernel: Any, extension: Extension, found: str) -> Finding:
    """Compare an extension with the version that its library in the kernel can talk to."""
    library = extension.library
    version = ask(kernel, f"import {library}", f"{library}.__version__")
    wanted = ask(kernel, "", extension.wanted)
    if accepts(wanted, found):
        return Finding(f"The kernel's {library} {version} matches its extension.")
    return Finding(
        f"The kernel's {library} {version} needs the extension {extension.name} {wanted}, "
        f"but JupyterLab has {found}, so {extension.shows} stay blank.",
        f"{command(f'pip install --force-reinstall {library}=={version}')}\n"
        f"      If that is not enough, look for a stray copy of the extension with: "
        f"{command('jupyter labextension list')}",
    )


def accepts(wanted: str, version: str) -> bool:
    """Say whether `version` is in a JavaScript range: ^5 is any 5.x; ^0.9 and ~0.9.* any 0.9.x."""
    lowest = Version(wanted.lstrip("^~").removesuffix(".*"))
    any_minor = wanted.startswith("^") and lowest.major > 0
    series = f"{lowest.major}" if any_minor else f"{lowest.major}.{lowest.minor}"
    return satisfies(version, SpecifierSet(f">={lowest.base_version},=={series}.*"))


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
