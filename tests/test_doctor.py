import json
import os
import re
import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

import lazy_loader
import packaging
import pytest
from packaging.requirements import Requirement

from labutils.commands.doctor import CANVAS, MANAGER, VIEW, accepts, check_extension, check_library
from tests.notebooks.lessons import ROOT


def write_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


@pytest.fixture
def doctor(tmp_path):
    """Run the real command, with Jupyter looking in tmp_path before anywhere else."""

    def run(python=sys.executable, **variables):
        jupyter = {"JUPYTER_PATH": str(tmp_path), "JUPYTER_CONFIG_DIR": str(tmp_path)}
        done = subprocess.run(
            [python, "-m", "labutils", "doctor"],
            cwd=tmp_path,
            env=os.environ | jupyter | {"JUPYTER_PREFER_ENV_PATH": "1"} | variables,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in done.stderr
        assert "pip install labutils" not in done.stdout  # that name is not ours on PyPI
        assert done.returncode == ("FAIL" in done.stdout)
        return done.stdout

    return run


@pytest.fixture
def empty_python(tmp_path):
    venv.create(tmp_path / "empty", symlinks=os.name != "nt")
    return tmp_path / "empty" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def register_kernel(folder, *python):
    argv = [*python, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    kernel = {"argv": argv, "display_name": "Another", "language": "python"}
    write_json(folder / "kernels/python3/kernel.json", kernel)


def test_a_working_installation_passes(doctor):
    report = doctor()
    assert "FAIL" not in report
    assert "can draw an explorer" in report
    assert "can draw a plot with ipympl" in report
    pins = [f"{name}=={metadata.version(name)}" for name in ("anywidget", "ipympl", "ipywidgets")]
    assert f"pip install {' '.join(pins)}" in report  # for another server


def test_with_no_libraries_it_names_each_one_and_the_declared_minimum(
    doctor, empty_python, tmp_path
):
    for library in (lazy_loader, packaging):  # the doctor itself needs these two
        shutil.copytree(Path(library.__file__).parent, tmp_path / library.__name__)
    record = tmp_path / "labutils-1.dist-info" / "METADATA"
    record.parent.mkdir()
    record.write_text(
        "Name: labutils\nRequires-Python: >=4.2\nRequires-Dist: ipympl>=7.7\n"
        "Requires-Dist: anywidget\nRequires-Dist: numpy>=2; python_version > '3'\n"
        'Requires-Dist: ruff; extra == "dev"\n'
    )
    report = doctor(empty_python, PYTHONPATH=str(ROOT))
    assert "Install the course with Python >=4.2" in report
    assert re.findall(r"FAIL  (\w+) is not installed", report) == ["ipympl", "anywidget", "numpy"]
    assert '-m pip install "ipympl>=7.7"' in report
    assert "FAIL  Jupyter cannot be loaded" in report
    assert "ruff" not in report


def test_a_disabled_extension_and_those_of_another_version_are_all_named(doctor, tmp_path):
    disabled = {"disabledExtensions": {MANAGER.name: True}}
    write_json(tmp_path / "labconfig/page_config.json", disabled)
    for name in ("anywidget", "jupyter-matplotlib"):
        old = {"name": name, "version": "0.8.0", "jupyterlab": {}}
        write_json(tmp_path / "labextensions" / name / "package.json", old)
    report = doctor()
    assert f"labextension enable {MANAGER.name}" in report
    assert re.search(r"FAIL  The kernel's anywidget .* has 0\.8\.0, so explorers stay", report)
    assert re.search(r"FAIL  The kernel's ipympl .* has 0\.8\.0, so your own plots", report)


def test_a_kernel_without_labutils_is_named_with_its_folder(doctor, tmp_path):
    hide = "import sys, runpy; sys.modules['labutils'] = None; del sys.argv[1:3]; "
    launch = "runpy.run_module('ipykernel_launcher', run_name='__main__')"
    register_kernel(tmp_path, sys.executable, "-c", hide + launch)
    report = doctor()
    assert "which does not have labutils" in report
    assert f"Move the folder {tmp_path / 'kernels' / 'python3'} away" in report


def test_a_kernel_whose_python_is_gone_is_named_with_its_folder(doctor, tmp_path):
    register_kernel(tmp_path, str(tmp_path / "deleted" / "python"))
    report = doctor()
    assert "FAIL  The python3 kernel does not run" in report
    assert f"Move the folder {tmp_path / 'kernels' / 'python3'} away" in report


@pytest.mark.parametrize(
    ("library", "task"), [("anywidget", "an explorer"), ("ipympl", "a plot with ipympl")]
)
def test_a_library_that_is_installed_but_broken_shows_its_error(doctor, tmp_path, library, task):
    (tmp_path / f"{library}.py").write_text("raise ImportError('built for another numpy')")
    report = doctor(PYTHONPATH=str(tmp_path))
    assert f"FAIL  The kernel cannot draw {task}. ImportError: built for another numpy" in report


@pytest.mark.parametrize(
    ("extension", "package", "blank"),
    [
        (MANAGER, "jupyterlab_widgets", "so explorers and plots stay"),
        (VIEW, "anywidget", "so explorers stay"),
        (CANVAS, "ipympl", "so your own plots"),
    ],
)
def test_a_missing_extension_names_its_package_and_what_stays_blank(extension, package, blank):
    finding = check_extension(extension, {"another": "0.12.0"}, [])
    assert finding.cure.endswith(f" {package}")
    assert blank in finding.seen


@pytest.mark.parametrize(
    ("version", "too_old"), [("3.9.4", True), ("3.10", False), ("3.10.0", False), ("4.0rc1", False)]
)
def test_versions_are_compared_as_numbers(monkeypatch, version, too_old):
    monkeypatch.setattr(metadata, "version", lambda name: version)
    assert bool(check_library(Requirement("matplotlib>=3.10")).cure) == too_old


def test_a_range_is_read_as_the_browser_reads_it():
    versions = ["0.11.9", "0.12.0", "0.12.3", "0.13.0", "4.9.0", "5.0.16", "5.1.0", "6.0.0"]
    assert [version for version in versions if accepts("^0.12", version)] == ["0.12.0", "0.12.3"]
    assert [version for version in versions if accepts("^5", version)] == ["5.0.16", "5.1.0"]
    assert [version for version in versions if accepts("~5.0.*", version)] == ["5.0.16"]
    assert not accepts("^5", "unknown")
