import errno
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from labutils.work import keeping
from tests.work.kernels import ids_of
from tools.refresh_notebooks import execute


def work_file(lesson):
    return lesson.with_name(".lesson.work.json")


def test_work_outlives_the_kernel_in_one_versioned_file(start, lesson):
    kernel = start(lesson)
    kernel.keep("points", [[0.1, 1]])
    kernel.click("name", "é \ud800")
    assert set(lesson.parent.iterdir()) == {lesson, work_file(lesson)}
    assert json.loads(work_file(lesson).read_bytes())["version"] == 1
    tomorrow = start(lesson)
    assert [tomorrow.recall(key) for key in ("points", "name", "other")] == [
        [[0.1, 1]], "é \ud800", None
    ]  # fmt: skip
    assert kernel.trouble() == tomorrow.trouble() == ""


def test_none_forgets_and_other_empty_values_do_not(start, lesson):
    kernel = start(lesson)
    for key, value in [("gone", 1), ("gone", None), ("zero", 0), ("empty", [])]:
        kernel.keep(key, value)
    assert json.loads(work_file(lesson).read_bytes())["work"] == {"zero": 0, "empty": []}
    assert kernel.recall("gone") is None


def test_changing_a_value_afterward_does_not_change_what_is_kept(start, lesson):
    kernel, points = start(lesson), [1]
    kernel.keep("points", points)
    points.append(2)
    kernel.recall("points").append(3)
    assert kernel.recall("points") == [1]


def test_a_value_that_is_not_json_is_reported_and_harms_nothing(start, lesson):
    kernel = start(lesson)
    kernel.keep("points", [1])
    kernel.keep("points", {1})
    assert "set" in kernel.trouble()
    assert start(lesson).recall("points") == [1]


def test_with_no_cell_id_the_file_is_neither_read_nor_written(start, lesson):
    start(lesson).keep("points", [1])
    before = work_file(lesson).read_bytes()
    code = "from labutils.work.keeping import *\nprint(recall('points'))\nkeep('points', 2)"
    notebook = new_notebook(cells=[new_code_cell(f"{code}\nprint(recall('points'))")])
    execute(notebook)  # its kernel inherits the lesson's JPY_SESSION_NAME
    assert "".join(output.text for output in notebook.cells[0].outputs) == "None\n2\n"
    assert work_file(lesson).read_bytes() == before


def refuse_drafts(patch, code):
    """Fail as the system does. Permission bits would not stop a test that runs as root."""
    real_open = Path.open

    def open_or_fail(path, mode="r", *options, **named):
        if "x" in mode and code == errno.EROFS:
            raise OSError(code, os.strerror(code))
        file = real_open(path, mode, *options, **named)
        return FullDisk(file) if "x" in mode else file

    patch.setattr(Path, "open", open_or_fail)


class FullDisk:
    def __init__(self, file):
        self.file = file

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.file.close()

    def write(self, content):
        self.file.write(content[:10])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC], ids=["read-only", "full"])
def test_a_disk_that_refuses_loses_nothing_says_so_and_catches_up(start, lesson, code):
    start(lesson).keep("old", 1)
    before, kernel = work_file(lesson).read_bytes(), start(lesson)
    with pytest.MonkeyPatch.context() as patch:
        refuse_drafts(patch, code)
        kernel.keep("new", 2)
        assert (kernel.recall("old"), kernel.recall("new")) == (1, 2)
        assert os.strerror(code) in kernel.trouble()
    assert work_file(lesson).read_bytes() == before
    assert set(lesson.parent.iterdir()) == {lesson, work_file(lesson)}
    kernel.click("newer", 3)
    assert kernel.trouble() == ""
    assert [start(lesson).recall(key) for key in ("old", "new", "newer")] == [1, 2, 3]


UNREADABLE = [
    (b"", "damaged"),
    (b'{"version": 1, "notebook": "lesson.ip', "damaged"),
    (b"\xff\xfe\x00", "damaged"),
    (b"[" * 100_000, "damaged"),
    (b'{"version": 1, "notebook": "lesson.ipynb", "inode": 1, "cells": [], "work": 3}', "damaged"),
    (b'{"version": 2, "anything": "else"}', "newer labutils"),
]


@pytest.mark.parametrize(("content", "reason"), UNREADABLE, ids=range(len(UNREADABLE)))
def test_an_unreadable_file_is_named_and_left_whole_and_new_work_is_kept(
    start, lesson, content, reason
):
    work_file(lesson).write_bytes(content)
    kernel = start(lesson)
    kernel.keep("points", [1])
    assert reason in kernel.trouble()
    assert ".lesson.work.json" in kernel.trouble()
    assert work_file(lesson).read_bytes() == content
    assert start(lesson).recall("points") == [1]


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("{")])
def test_a_running_kernel_makes_good_a_file_that_is_deleted_or_damaged(start, lesson, harm):
    kernel = start(lesson)
    kernel.keep("old", 1)
    harm(work_file(lesson))
    kernel.click("new", 2)
    assert (start(lesson).recall("old"), start(lesson).recall("new")) == (1, 2)


def test_the_draft_of_a_kernel_that_died_blocks_nothing(start, lesson):
    draft = lesson.with_name(".lesson.work.part")
    draft.write_text("{")
    os.utime(draft, (0, 0))
    start(lesson).keep("points", [1])
    assert start(lesson).recall("points") == [1]
    assert not draft.exists()


def test_two_kernels_see_and_spare_each_others_work(start, lesson):
    first, second = start(lesson), start(lesson)
    first.keep("a", 1)
    second.keep("b", 2)
    second.click("a", None)
    first.click("c", 3)
    for kernel in first, second, start(lesson):
        assert [kernel.recall(key) for key in "abc"] == [None, 2, 3]


BUSY_KERNEL = """
import sys
from labutils.work import keeping
keeping.cell_id = lambda: sys.argv[1]
print(flush=True)
input()
for number in range(200):
    keeping.keep(f"{sys.argv[1]} {number}", number)
"""


def test_kernels_that_write_at_the_same_moment_lose_nothing(start, lesson):
    environment = os.environ | {"JPY_SESSION_NAME": str(lesson)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    cells = ids_of(lesson)[:2]
    kernels = [
        subprocess.Popen([sys.executable, "-c", BUSY_KERNEL, cell], env=environment, **pipes)
        for cell in cells
    ]
    for kernel in kernels:
        kernel.stdout.readline()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda kernel: kernel.communicate(b"\n"), kernels))
    expected = {f"{cell} {number}": number for cell in cells for number in range(200)}
    assert json.loads(work_file(lesson).read_bytes())["work"] == expected


def test_threads_that_write_at_the_same_moment_lose_nothing(start, lesson):
    kernel = start(lesson)
    kernel.recall("0")
    kernel.enter(None)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: keeping.keep(str(number), number), range(100)))
    tomorrow = start(lesson)
    assert [tomorrow.recall(str(number)) for number in range(100)] == list(range(100))
