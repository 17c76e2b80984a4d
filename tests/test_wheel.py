"""An editable install hides what a wheel leaves out, so build one and use it somewhere else."""

import os
import shutil
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from build import check_dependency

from tests.notebooks.lessons import LESSONS, ROOT

PACKAGED = {"labutils": "labutils", "data": "labutils/data", "notebooks": "labutils/notebooks"}
LEFTOVERS = shutil.ignore_patterns(".*", "__pycache__")


@pytest.fixture(scope="module")
def clean_copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for folder in PACKAGED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=LEFTOVERS)
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture(scope="module")
def unpacked(clean_copy, tmp_path_factory):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    # The dev extra brings the build tools, and then the build needs no network.
    lacking = any(any(check_dependency(tool)) for tool in project["build-system"]["requires"])
    options = [] if lacking else ["--no-isolation"]
    subprocess.run([sys.executable, "-m", "build", "--wheel", *options], cwd=clean_copy, check=True)
    [wheel] = (clean_copy / "dist").glob("*.whl")
    folder = tmp_path_factory.mktemp("unpacked")
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


def run_from(unpacked, folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(unpacked), "MPLBACKEND": "agg"}
    subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, check=True)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("folder", "place"), PACKAGED.items())
def test_the_wheel_carries_every_file(clean_copy, unpacked, folder, place):
    assert not files_in(clean_copy / folder) - files_in(unpacked / place)


def test_the_modules_data_style_and_explorers_load_from_the_wheel(unpacked, tmp_path):
    script = """
import importlib, pkgutil, sys
import matplotlib.pyplot as plt
import labutils

for found in pkgutil.walk_packages(labutils.__path__, "labutils."):
    importlib.import_module(found.name)
before = dict(plt.rcParams)
plt.style.use("labutils.lab")
assert dict(plt.rcParams) != before
assert labutils.load_dataset("breast_cancer").y.sum() == 212
labutils.FitExplorer([0, 1], [0, 1]).close()
for name, module in sys.modules.items():
    if name.startswith("labutils"):
        assert module.__file__.startswith(sys.argv[1]), module
"""
    run_from(unpacked, tmp_path, "-c", script, unpacked)


def test_start_copies_every_lesson_from_the_wheel(unpacked, tmp_path):
    run_from(unpacked, tmp_path, "-m", "labutils", "start", "--no-launch")
    assert sorted(os.listdir(tmp_path / "labutils-lessons")) == [path.name for path in LESSONS]
