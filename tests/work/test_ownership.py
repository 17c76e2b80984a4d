"""Work follows its notebook through renaming and copying, and goes to no other."""

import shutil

import nbformat
import pytest

from tests.work.kernels import ids_of, save_notebook


def renamed(path, name):
    return path.rename(path.with_name(name))


def duplicated(path, name):
    return shutil.copyfile(path, path.with_name(name))


def test_work_follows_a_notebook_that_is_renamed_while_its_kernel_is_stopped(start, lesson):
    start(lesson).keep("points", 1)
    assert start(renamed(lesson, "mine.ipynb")).recall("points") == 1


def test_work_follows_a_notebook_that_is_renamed_while_its_kernel_runs(start, lesson):
    kernel = start(lesson)
    kernel.keep("before", 1)
    mine = renamed(lesson, "mine.ipynb")
    kernel.click("after", 2)
    assert (start(mine).recall("before"), start(mine).recall("after")) == (1, 2)


@pytest.mark.parametrize("cell", [None, "5ca1ab1e"], ids=["saved cell", "new cell"])
def test_a_kernel_finds_a_notebook_that_was_renamed_before_any_cell_ran(start, lesson, cell):
    start(lesson).keep("yesterday", 1)
    kernel = start(lesson, cell)
    mine = renamed(lesson, "mine.ipynb")
    assert kernel.recall("yesterday") == 1
    kernel.click("today", 2)
    assert start(mine).recall("today") == 2


def test_work_in_a_new_notebook_that_was_renamed_and_saved_only_later_is_found(start, tmp_path):
    kernel = start(save_notebook(tmp_path / "Untitled.ipynb", ["0000aaaa"]), "5ca1ab1e")
    mine = renamed(tmp_path / "Untitled.ipynb", "mine.ipynb")
    kernel.keep("points", 1)
    assert start(save_notebook(mine, ["0000aaaa", "5ca1ab1e"])).recall("points") == 1


@pytest.mark.parametrize("has_run", [True, False])
def test_a_duplicate_starts_with_the_work_and_then_goes_its_own_way(start, lesson, has_run):
    original = start(save_notebook(lesson, has_run=has_run))
    original.keep("points", 1)
    copy = duplicated(lesson, "lesson-Copy1.ipynb")
    assert start(copy).recall("points") == 1
    original.click("points", 2)
    assert start(copy).recall("points") == 1
    start(copy).keep("points", 3)
    assert (start(lesson).recall("points"), start(copy).recall("points")) == (2, 3)


def test_a_duplicate_starts_from_the_notebook_that_it_was_made_of(start, lesson):
    start(lesson).keep("points", "original")
    first = save_notebook(lesson.with_name("first.ipynb"), [*ids_of(lesson), "5ca1ab1e"])
    start(first).keep("points", "first copy")
    assert start(duplicated(lesson, "second.ipynb")).recall("points") == "original"
    assert start(duplicated(first, "third.ipynb")).recall("points") == "first copy"


@pytest.mark.parametrize("mine_is_opened_first", [True, False])
def test_a_fresh_lesson_in_the_place_of_a_renamed_one_is_blank(start, lesson, mine_is_opened_first):
    start(lesson).keep("points", 1)
    mine = renamed(lesson, "mine.ipynb")
    if mine_is_opened_first:
        start(mine).recall("points")
    fresh = start(save_notebook(lesson, ids_of(mine), has_run=False))
    assert fresh.recall("points") is None
    fresh.click("points", 2)
    assert (start(mine).recall("points"), start(lesson).recall("points")) == (1, 2)


def test_a_newer_edition_in_the_place_of_a_lesson_keeps_its_work(start, lesson):
    start(lesson).keep("points", 1)
    edition = save_notebook(lesson.with_name("new"), [*ids_of(lesson), "5ca1ab1e"], has_run=False)
    assert start(edition.replace(lesson)).recall("points") == 1


@pytest.mark.parametrize("name", ["lesson.ipynb", "mine.ipynb"])
def test_work_is_found_in_a_copy_of_the_whole_folder(start, lesson, tmp_path_factory, name):
    start(lesson).keep("points", 1)
    renamed(lesson, name)
    folder = shutil.copytree(lesson.parent, tmp_path_factory.mktemp("backup") / "lessons")
    assert start(folder / name).recall("points") == 1


@pytest.mark.parametrize("ids", [None, ["0", "1", "2"]], ids=["random ids", "numbered cells"])
def test_two_notebooks_in_a_folder_share_nothing(start, tmp_path, ids):
    first, second = (save_notebook(tmp_path / name, ids) for name in ("a.ipynb", "b.ipynb"))
    start(first).keep("points", 1)
    assert start(second).recall("points") is None
    start(second).keep("points", 2)
    assert start(first).recall("points") == 1


def test_a_notebook_that_was_given_one_cell_of_another_gets_none_of_its_work(start, lesson):
    start(lesson).keep("points", 1)
    notes = save_notebook(lesson.with_name("notes.ipynb"), ids_of(lesson)[:1])
    assert start(notes).recall("points") is None


def test_another_notebook_with_the_same_name_and_inode_gets_none_of_the_work(start, lesson):
    start(lesson).keep("points", 1)
    assert start(save_notebook(lesson)).recall("points") is None


def test_two_running_notebooks_that_began_with_one_name_share_nothing(start, lesson):
    first = start(lesson)
    mine = renamed(lesson, "mine.ipynb")
    second = start(save_notebook(lesson))
    first.keep("points", 1)
    second.keep("points", 2)
    assert (start(mine).recall("points"), start(lesson).recall("points")) == (1, 2)


def test_a_notebook_of_the_format_without_cell_ids_keeps_its_work(start, lesson):
    cell = {"cell_type": "raw", "source": "", "metadata": {}}
    old = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
    nbformat.write(nbformat.from_dict(old), lesson)
    start(lesson, "0000aaaa").keep("choice", 1)
    assert start(lesson, "0000bbbb").recall("choice") == 1


def test_the_file_stays_beside_the_notebook_when_the_learner_changes_folder(
    start, lesson, tmp_path_factory, monkeypatch
):
    monkeypatch.chdir(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    start(lesson).keep("points", 1)
    assert list(elsewhere.iterdir()) == []
    assert start(lesson).recall("points") == 1


def test_a_kernel_that_is_told_no_name_finds_its_notebook_by_the_cell(start, lesson, monkeypatch):
    monkeypatch.chdir(lesson.parent)
    other = save_notebook(lesson.with_name("other.ipynb"))
    lesson.with_name("broken.ipynb").write_text('{"cells": [3]}')
    start(lesson, named=False).keep("points", 1)
    assert start(other, named=False).recall("points") is None
    assert start(lesson, named=False).recall("points") == 1
    assert lesson.with_name(".lesson.work.json").exists()
