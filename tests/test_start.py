import errno
import hashlib
import json
import os
import re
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

from labutils.commands import editions, start
from labutils.commands.cli import main
from labutils.work.work_file import WorkFile, free_path
from tests.notebooks.lessons import LESSONS

NAMES = ["01_first.ipynb", "02_second.ipynb"]
MINE = Path("mine", NAMES[0])
HUB_KERNEL = {"name": "labutils", "display_name": "labutils"}
# Spelled out, because copies in learners' hands are known by this recipe: it must never change.
CELLS = rb'[["markdown", "\u03c4 \u2265 \u00bd", null, null], ["code", "print(42)", null, null]]'
FIRST_EDITION = hashlib.sha256(CELLS).hexdigest()[:16]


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


@pytest.mark.parametrize(
    ("folder", "inside"), [("labutils-lessons", "."), ("mine", "."), ("mine", "my data")]
)
def test_starting_inside_the_lessons_opens_them_and_makes_no_second_set(
    launches, monkeypatch, folder, inside
):
    main(["start", folder])
    Path(folder, inside).mkdir(exist_ok=True)
    monkeypatch.chdir(Path(folder, inside))
    main(["start"])
    assert launches[1] == launches[0]
    assert not Path("labutils-lessons").exists()


def test_a_second_set_from_before_is_pointed_out(launches, monkeypatch, capsys):
    main(["start", "mine"])
    main(["start", "mine/labutils-lessons"])
    monkeypatch.chdir("mine")
    main(["start"])
    assert launches[2] == launches[0]
    assert f"second set of lessons in {launches[1][0]}" in capsys.readouterr().out


@pytest.mark.parametrize("place", [".", "../course"], ids=["a stray lesson", "the originals"])
def test_other_folders_with_lessons_in_them_are_not_the_learners(launches, monkeypatch, place):
    Path(NAMES[0]).write_text("{}")
    monkeypatch.chdir(place)
    main(["start"])
    assert launches[0][0] == Path.cwd() / "labutils-lessons"


@pytest.mark.parametrize("content", [b"", b"\n"])
def test_an_empty_file_gives_way_to_the_lesson(launches, capsys, content):
    main(["start", "mine"])
    fresh = contents("mine")
    MINE.write_bytes(content)
    main(["start", "mine"])
    assert contents("mine") == fresh
    assert f"copied   {NAMES[0]}  (the file was empty)" in capsys.readouterr().out


@pytest.mark.parametrize("content", [b'{"cells": [', b"[]", b"{}", b"\xff\xfe\x00"])
def test_a_damaged_lesson_is_kept_and_called_so(launches, capsys, content):
    main(["start", "mine"])
    MINE.write_bytes(content)
    main(["start", "mine"])
    assert MINE.read_bytes() == content
    assert "cannot be read as a notebook" in capsys.readouterr().out


def edit(path, *changes):
    notebook = nbformat.read(path, as_version=4)
    for change in changes:
        change(notebook)
    nbformat.write(notebook, path)


def publish_a_new_edition():
    edit(f"../course/{NAMES[0]}", lambda lesson: lesson.cells[0].update(source="New words"))


def showing(data):
    output = new_output("display_data", data=data)
    return lambda notebook: notebook.cells[1].update(execution_count=1, outputs=[output])


def recording(status="not attempted yet", mistakes=(), first=None):
    exercises = [{"name": "pick", "status": status, "mistakes": list(mistakes)}]
    record = {"exercises": exercises, "predictions": [{"name": "far", "first": first}]}
    return showing({"application/vnd.labutils.progress+json": record})


def keeping(work):
    def keep(notebook):
        file = WorkFile(MINE.name, 0, [cell.id for cell in notebook.cells], work)
        free_path(MINE, []).write_bytes(file.encode())

    return keep


@pytest.fixture(params=["records its edition", "from the first release"])
def mine(request, launches, monkeypatch):
    """Give the learner a copy of the lessons."""
    main(["start", "mine"])
    if request.param == "from the first release":
        edit(MINE, lambda notebook: notebook.metadata.pop("labutils"))
        monkeypatch.setitem(editions.FIRST_EDITIONS, MINE.name, FIRST_EDITION)


NO_WORK = {
    "opened": lambda notebook: notebook.cells[1].metadata.update(tags=[], editable=True),
    "run": recording(),
    "run in the first release": showing({"text/plain": "Exercise: not attempted yet."}),
    "run past the end": lambda notebook: notebook.cells.append(new_code_cell()),
    "an empty work file": keeping({}),
}
WORK = {
    "a changed cell": lambda notebook: notebook.cells[1].update(source="print(43)"),
    "a new cell": lambda notebook: notebook.cells.append(new_markdown_cell("My note")),
    "a removed cell": lambda notebook: notebook.cells.pop(),
    "a tag": lambda notebook: notebook.cells[1].metadata.update(tags=["ask"]),
    "a prediction": recording(first=0),
    "an exercise": recording(status="correct"),
    "a mistake": recording(mistakes=["the sign"]),
    "an exercise in the first release": showing({"text/plain": "Exercise: correct. Because"}),
    "points in a work file": keeping({"explorer": [[1, 2]]}),
}


@pytest.mark.parametrize("change", NO_WORK.values(), ids=NO_WORK)
def test_a_lesson_with_no_work_in_it_gets_the_newer_edition(mine, capsys, change):
    edit(MINE, change, lambda notebook: notebook.metadata.update(kernelspec=HUB_KERNEL))
    publish_a_new_edition()
    main(["start", "mine"])
    notebook = nbformat.read(MINE, as_version=4)
    assert [cell.source for cell in notebook.cells] == ["New words", "print(42)"]
    assert notebook.metadata.kernelspec == HUB_KERNEL
    assert f"updated  {NAMES[0]}" in capsys.readouterr().out


@pytest.mark.parametrize("change", WORK.values(), ids=WORK)
def test_a_lesson_with_work_in_it_is_kept_and_the_newer_edition_is_announced(mine, capsys, change):
    edit(MINE, change)
    before = contents("mine")
    main(["start", "mine"])
    assert "newer" not in capsys.readouterr().out
    publish_a_new_edition()
    main(["start", "mine"])
    assert contents("mine") == before
    assert f"{NAMES[0]}  (it holds your work; a newer edition exists)" in capsys.readouterr().out


def test_the_outputs_of_the_present_edition_stay(mine):
    edit(MINE, recording())
    before = contents("mine")
    main(["start", "mine"])
    assert contents("mine") == before


@pytest.mark.skipif(os.name == "nt", reason="Windows lets few accounts make links")
def test_a_link_is_not_replaced(mine):
    MINE.symlink_to(MINE.rename("shared.ipynb").resolve())
    publish_a_new_edition()
    main(["start", "mine"])
    assert MINE.is_symlink()


@pytest.mark.parametrize("worked", [False, True])
def test_a_lesson_with_a_new_number_replaces_only_an_unchanged_one(
    launches, monkeypatch, capsys, worked
):
    main(["start", "mine"])
    monkeypatch.setitem(editions.FIRST_EDITIONS, MINE.name, FIRST_EDITION)
    edit(MINE, WORK["a new cell"] if worked else NO_WORK["run"])
    Path("../course", NAMES[0]).rename("../course/03_first.ipynb")
    main(["start", "mine"])
    assert sorted(contents("mine")) == [*[NAMES[0]] * worked, NAMES[1], "03_first.ipynb"]
    assert re.search(rf"{NAMES[0]}  \(.* 03_first.ipynb\)", capsys.readouterr().out)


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
