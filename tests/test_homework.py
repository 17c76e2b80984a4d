"""The homework template, taken through nbgrader from the master to the marks."""

import csv
import os
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import nbformat
import pytest
from jupyter_core.paths import jupyter_path

from tests.notebooks.lessons import ROOT, read

NOTEBOOK = "homework1/homework1.ipynb"
RIGHT = {
    "size_answer": "def size_at(p, w, b):\n    return (np.log(p / (1 - p)) - b) / w",
    "alarms_answer": "def false_alarm_rate(y, p, threshold):\n"
    "    return sum((p >= threshold) & (y == 0)) / sum(y == 0)",
    "baseline_answer": "def baseline_cost(y):\n"
    "    return np.mean(-np.log(np.where(y == 1, y.mean(), 1 - y.mean())))",
}
# Each of these passes the example that the learner sees.
WRONG = {
    "size_answer": "def size_at(p, w, b):\n    return -b / w",
    "alarms_answer": RIGHT["alarms_answer"].replace(">=", ">"),
    "baseline_answer": "def baseline_cost(y):\n    return np.log(2)",
}
SUBMISSIONS = {
    "right": RIGHT,
    "wrong": WRONG,
    "partly": RIGHT | {"alarms_answer": WRONG["alarms_answer"]},
    "untouched": {},
    "tests_removed": WRONG | dict.fromkeys(["size_tests", "alarms_tests", "baseline_tests"], ""),
}


def path_in(environment, name):
    return Path(sysconfig.get_path(name, "venv", {"base": environment, "platbase": environment}))


@pytest.fixture(scope="module")
def grading_environment(request):
    """A second environment, which borrows this one's packages and adds nbgrader. It is kept."""
    folder = request.config.cache.mkdir("nbgrader")
    venv.create(folder, symlinks=os.name != "nt")
    borrow = f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"
    (path_in(folder, "purelib") / "course.pth").write_text(borrow, encoding="utf-8")
    install = ["-m", "pip", "install", "--retries=1", "-r", ROOT / "homework/requirements.txt"]
    done = subprocess.run([path_in(folder, "scripts") / "python", *install], capture_output=True)
    if done.returncode:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"nbgrader could not be installed. It needs the network once.\n{done.stderr}")
    return folder


@pytest.fixture(scope="module")
def course(grading_environment, tmp_path_factory):
    """A copy of the template, after the commands that the manual gives."""
    folder = tmp_path_factory.mktemp("homework")
    shutil.copytree(ROOT / "homework/source", folder / "source")
    shutil.copy(ROOT / "homework/nbgrader_config.py", folder)

    def nbgrader(*arguments):
        programs = path_in(grading_environment, "scripts")
        activated = os.environ | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
        subprocess.run([programs / "nbgrader", *arguments], cwd=folder, env=activated, check=True)

    nbgrader("generate_assignment", "homework1")
    submitted = {"master": read(folder / "source" / NOTEBOOK)}
    for name, answers in SUBMISSIONS.items():
        submitted[name] = read(folder / "release" / NOTEBOOK)
        for cell in submitted[name].cells:
            cell.source = answers.get(cell.metadata.nbgrader.grade_id, cell.source)
    for name, notebook in submitted.items():
        path = folder / "submitted" / name / NOTEBOOK
        path.parent.mkdir(parents=True)
        nbformat.write(notebook, path)
    nbgrader("autograde", "homework1")
    nbgrader("export")
    return folder


def test_the_learners_copy_has_no_solution_no_hidden_test_and_no_need_of_nbgrader(course):
    released = "\n".join(cell.source for cell in read(course / "release" / NOTEBOOK).cells)
    master = "\n".join(cell.source for cell in read(course / "source" / NOTEBOOK).cells)
    for secret in ["logit(p) - b", "p[y == 0]", "np.log(share)", "0.562335", "after the fit"]:
        assert secret in master
        assert secret not in released
    assert released.count("# Replace the dots with your code.") == 3
    assert "nbgrader" not in released


def test_right_answers_earn_their_points_and_wrong_ones_earn_none(course):
    with open(course / "grades.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    # The last 2 points are for the written answer, which the teacher marks.
    assert {float(row["max_score"]) for row in rows} == {10}
    assert {row["student_id"]: float(row["score"]) for row in rows} == {
        "master": 8,
        "right": 8,
        "partly": 5,
        "wrong": 0,
        "untouched": 0,
        "tests_removed": 0,
    }


def test_nbgraders_extensions_stay_out_of_the_courses_jupyterlab(grading_environment):
    extension = "labextensions/@jupyter/nbgrader"
    assert (grading_environment / "share/jupyter" / extension).exists()
    assert [folder for folder in jupyter_path() if Path(folder, extension).exists()] == []
