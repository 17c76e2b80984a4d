import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import run
from labutils.commands import start
from labutils.commands.cli import main
from tests.notebooks.lessons import LESSONS

NAMES = ["01_first.ipynb", "02_second.ipynb"]


@pytest.fixture
def launches(tmp_path, monkeypatch):
    """Work in an empty folder on a two-lesson course, and record JupyterLab's launches."""
    course, home, launches = tmp_path / "course", tmp_path / "home", []
    course.mkdir()
    home.mkdir()
    (course / "__init__.py").touch()
    answer = new_code_cell(
        "print(42)", execution_count=1, outputs=[new_output("stream", text="42")]
    )
    for name in NAMES:
        nbformat.write(new_notebook(cells=[new_markdown_cell("τ ≥ ½"), answer]), course / name)
    monkeypatch.setattr(start, "files", lambda package: course)
    monkeypatch.setattr(start, "open_jupyterlab", lambda *arguments: launches.append(arguments))
    monkeypatch.chdir(home)
    return launches


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_lessons_are_copied_with_their_outputs_cleared(launches):
    assert main(["start", "--no-launch"]) == 0
    assert sorted(contents("labutils-lessons")) == NAMES
    text, code = nbformat.read(f"labutils-lessons/{NAMES[0]}", as_version=4).cells
    assert (text.source, code.source) == ("τ ≥ ½", "print(42)")
    assert (code.outputs, code.execution_count) == ([], None)
    assert not launches


@pytest.mark.parametrize(
    ("arguments", "folder", "options"),
    [
        ([], "labutils-lessons", []),
        (["--port", "9999"], "labutils-lessons", ["--port", "9999"]),
        (["mes leçons/été", "--port", "9999"], "mes leçons/été", ["--port", "9999"]),
        (["mine", "--", "--no-browser"], "mine", ["--no-browser"]),
    ],
)
def test_only_the_first_word_is_the_folder(launches, arguments, folder, options):
    main(["start", *arguments])
    assert launches == [(Path.cwd() / folder, NAMES[0], options)]
    assert sorted(contents(folder)) == NAMES


def test_the_folder_may_follow_no_launch(launches):
    main(["start", "--no-launch", "mine"])
    assert os.listdir() == ["mine"]


def test_edited_and_renamed_lessons_are_kept_and_missing_ones_come_back(launches, capsys):
    main(["start", "mine"])
    fresh = contents("mine")
    assert "fresh copy" not in capsys.readouterr().out
    Path("mine", NAMES[0]).write_bytes(b"edited")
    Path("mine", NAMES[1]).unlink()
    Path("mine", "renamed.ipynb").write_bytes(b"renamed")
    main(["start", "mine"])
    assert contents("mine") == fresh | {NAMES[0]: b"edited", "renamed.ipynb": b"renamed"}
    assert "For a fresh copy of a lesson, rename or delete yours" in capsys.readouterr().out


def test_an_interrupted_copy_leaves_no_half_file(launches, monkeypatch):
    def write_half(path, content):
        path.write_text("{")
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert main(["start", "mine"]) == 130
    assert contents("mine") == {}
    assert not launches


def test_a_file_given_as_the_folder_is_refused_and_untouched(launches):
    Path("notes").write_bytes(b"mine")
    with pytest.raises(SystemExit, match="notes: it is a file, not a folder"):
        main(["start", "notes"])
    assert contents(".") == {"notes": b"mine"}


def test_a_folder_that_cannot_be_written_to_is_explained(launches, monkeypatch):
    def refuse(path, content):  # chmod would stop neither root nor Windows
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(SystemExit, match=r"Permission denied\.\nName a folder that you can write"):
        main(["start", "mine"])


def fetch(url):
    for _ in range(300):
        try:
            with build_opener(ProxyHandler({})).open(url, timeout=60) as reply:
                return json.load(reply)
        except HTTPError:
            raise
        except URLError:  # Jupyter prints its address just before it listens there
            time.sleep(0.1)
    pytest.fail(f"Nothing answers at {url}")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_jupyterlab_offers_lesson_1_behind_its_token_and_stops_on_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "labutils", "start", tmp_path / "mes leçons"]
    options = ["--no-browser", "--allow-root", "--ip", "127.0.0.1"]
    settings = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "RUNTIME")}
    with subprocess.Popen(
        [*command, *options],
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    ) as server:
        try:
            url = next(line.split()[-1] for line in server.stderr if "http://127.0.0.1" in line)
            page, token = url.split("?")
            assert page.endswith(f"/lab/tree/{LESSONS[0].name}")
            listing = page.split("/lab/")[0] + "/api/contents"
            served = sorted(file["name"] for file in fetch(f"{listing}?{token}")["content"])
            assert served == [lesson.name for lesson in LESSONS]
            with pytest.raises(HTTPError, match="403"):
                fetch(listing)
            server.send_signal(signal.SIGINT)
            assert "Traceback" not in server.communicate(timeout=60)[1]
            assert server.returncode == 0
        finally:
            server.kill()


@pytest.fixture
def run_py(tmp_path, monkeypatch):
    """Call run.py on an empty project, and return its status and the modules it would run."""
    python = tmp_path / ".venv" / "python"
    (tmp_path / "pyproject.toml").write_text("first")
    for name, path in {"ROOT": tmp_path, "VENV": python.parent, "PYTHON": python}.items():
        monkeypatch.setattr(run, name, path)

    def call(*arguments, failing=None):
        modules = []

        def pretend(_python, _m, module, *options):
            python.parent.mkdir(exist_ok=True)
            python.touch()
            modules.append(module)
            return int(module == failing)

        monkeypatch.setattr(run, "run", pretend)
        return run.main(list(arguments)), modules

    return call


def test_run_py_installs_again_only_when_it_needs_something_new(run_py, tmp_path):
    assert run_py() == (0, ["venv", "ensurepip", "pip", "labutils"])
    assert run_py("--no-browser") == (0, ["labutils"])
    assert run_py("test") == (0, ["ensurepip", "pip", "pytest"])
    assert run_py("test") == (0, ["pytest"])
    assert run_py("doctor") == (0, ["labutils"])
    (tmp_path / "pyproject.toml").write_text("second")
    assert run_py() == (0, ["ensurepip", "pip", "labutils"])


def test_run_py_tries_a_failed_install_again(run_py):
    with pytest.raises(SystemExit, match="did not finish"):
        run_py(failing="pip")
    assert run_py() == (0, ["ensurepip", "pip", "labutils"])


def test_run_py_runs_every_linter_and_fails_if_one_does(run_py):
    run_py("lint")
    assert run_py("lint", failing="ruff") == (1, ["ruff", "ruff", "mypy"])
