import os
import random
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from tests.report.hand_ins import (
    GOOD,
    Results,
    code,
    exercise,
    notebook,
    of_cells,
    prediction,
    record,
    write,
    zipped,
)

CLASS = {
    "learner_001_11_assignsubmission_file/week 1/01_classification.ipynb": GOOD,
    "learner_001_11_assignsubmission_file/.ipynb_checkpoints/01-checkpoint.ipynb": GOOD,
    "learner002_LATE_5002_90002_final (2).IPYNB": GOOD,
    "learner_003.ipynb.txt": GOOD,
    "learner_004.zip": zipped({"work/": b"", "work/übung.ipynb": GOOD}),
    "__MACOSX/._learner_003.ipynb.txt": b"\0\5",
    "._learner_004.zip": b"\0\5",
    ".DS_Store": b"\0",
}
LESSON_1 = {"cell_type": "markdown", "metadata": {}, "source": ["# 1. Classification\n", "\n"]}
IMPORT, CHECK = code("from labutils import exercise"), 'exercise("pick_class").check(f)'
VERDICT = {"text/plain": ["Exercise: correct. `y == 1` is a mask."]}


def locked():
    content = bytearray(zipped({"a.ipynb": GOOD}))
    content[content.index(b"PK\1\2") + 8] |= 1
    return bytes(content)


@pytest.mark.parametrize("as_zip", [False, True])
def test_a_folder_and_its_zip_give_the_same_notebooks_and_no_clutter(tmp_path, as_zip):
    write(tmp_path, {"all.zip": zipped(CLASS)})
    source = tmp_path / "all.zip" if as_zip else write(tmp_path / "in", CLASS)
    results = Results(source, tmp_path / "out")
    assert results.files == [
        "learner002_LATE_5002_90002_final (2).IPYNB",
        "learner_001_11_assignsubmission_file/week 1/01_classification.ipynb",
        "learner_003.ipynb.txt",
        "learner_004.zip/work/übung.ipynb",
    ]
    assert results.reasons == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_saved_by_a_windows_editor_is_read(report, encoding):
    content = GOOD.decode().replace("\n", "\r\n").encode(encoding)
    assert report({"a.ipynb": content}).rows[0]["pick_class"] == "correct"


UNMARKED = {
    "empty.ipynb": (b"", "the file is empty"),
    "cut.ipynb": (GOOD[:200], "Damaged"),
    "web_page.ipynb": (b"<!DOCTYPE html>", "Damaged"),
    "list.ipynb": (b"[1]", "Damaged"),
    "deep.ipynb": (b'{"a": ' + b"[" * 200_000, "Damaged"),
    "essay.pdf": (b"%PDF-1.7\xff", "Not a Jupyter notebook"),
    "points.json": (b'{"version": 1}', "Not a Jupyter notebook"),
    "foreign.ipynb": (of_cells(code("1 + 1", {"text/plain": "2"})), "does not use labutils"),
    "unrun.ipynb": (of_cells(LESSON_1, IMPORT, code(CHECK), code("progress()")), "Never run"),
    "own_unrun.ipynb": (of_cells(IMPORT, code(CHECK)), "Never run"),
    "begun.ipynb": (of_cells(IMPORT, code("1", {"text/plain": "1"})), "left a record"),
    "released.ipynb": (of_cells(IMPORT, code(CHECK, VERDICT)), "earlier release"),
    "released_unrun.ipynb": (of_cells(LESSON_1, IMPORT, code(CHECK)), "earlier release"),
    "newer.ipynb": (notebook({"version": 2, "lesson": []}), "newer release"),
    "status.ipynb": (notebook(record(exercise(status="perfect"))), "a record was changed"),
    "serial.ipynb": (notebook(record(exercise(), serial="9")), "a record was changed"),
    "choice.ipynb": (notebook(record(prediction(-1))), "not among the options"),
    "crowded.ipynb": (notebook(record(*(exercise(f"e{n}") for n in range(201)))), "limit is 200"),
    "cut.zip": (zipped({"a.ipynb": GOOD})[:-30], "the zip is broken"),
    "empty.zip": (zipped({}), "An empty zip"),
    "locked.zip": (locked(), "password"),
    "bzip2.zip": (zipped({"a.ipynb": GOOD}, ZIP_BZIP2), "unusual method"),
    "crc.zip": (zipped({"a.ipynb": GOOD}, ZIP_STORED).replace(b"pick", b"kick"), "zip is broken"),
    "deep.zip": (zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": b""})})}), "inside 3 others"),
}


@pytest.mark.parametrize("name", UNMARKED)
def test_a_file_that_cannot_be_marked_is_listed_with_its_reason_and_stops_nothing(
    report, capsys, name
):
    content, reason = UNMARKED[name]
    results = report({name: content, "z.ipynb": GOOD})
    [(listed, given)] = results.reasons.items()
    assert listed.startswith(name)
    assert reason in given
    assert reason in capsys.readouterr().out
    assert results.files == ["z.ipynb"]


def test_a_notebook_past_50_mb_is_refused_also_when_its_zip_is_small(report):
    largest = GOOD.ljust(50_000_000)
    results = report({"all.zip": zipped({"fits.ipynb": largest, "over.ipynb": largest + b" "})})
    assert results.files == ["all.zip/fits.ipynb"]
    assert "the limit is 50 MB" in results.reasons["all.zip/over.ipynb"]


@pytest.mark.parametrize("unpacked", ["a.ipynb", "all/a.ipynb"])
def test_a_zip_that_was_also_unpacked_counts_once(report, unpacked):
    results = report({"all.zip": zipped({"a.ipynb": GOOD, "b.ipynb": GOOD}), unpacked: GOOD})
    assert sorted(results.files) == sorted([unpacked, "all.zip/b.ipynb"])


def test_another_notebook_of_the_same_name_beside_a_zip_is_not_its_copy(report):
    other = GOOD.replace(b'"serial": 1', b'"serial": 2')
    assert len(report({"all.zip": zipped({"a.ipynb": GOOD}), "a.ipynb": other}).files) == 2


def test_a_name_that_macos_packed_is_read_as_it_was_written(report):
    packed = zipped({"XXbung.ipynb": GOOD}).replace(b"XXbung", "übung".encode())
    assert report({"a.zip": packed}).files == ["a.zip/übung.ipynb"]


def test_nothing_is_run_and_nothing_is_unpacked(report, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    content = GOOD.replace(b"progress()", b"open('ran', 'w')")
    assert len(report({"a.zip": zipped({"../escaped.ipynb": content})}).files) == 1
    found = sorted(path.name for path in tmp_path.rglob("*"))
    assert found == ["a.zip", "in", "marks.csv", "out", "report.html"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pipes in folders")
def test_a_pipe_a_broken_link_and_a_loop_of_links_stop_nothing(report, tmp_path):
    folder = write(tmp_path / "in", {"a.ipynb": GOOD})
    os.mkfifo(folder / "pipe.ipynb")
    (folder / "broken.ipynb").symlink_to("gone")
    (folder / "loop").symlink_to(folder)
    assert set(report({}).reasons) == {"pipe.ipynb", "broken.ipynb", "loop"}


def test_every_file_is_marked_or_listed_whichever_bytes_are_damaged(report):
    chance, files = random.Random(0), {}
    whole = notebook(record(exercise("a", "correct", "A mistake."), prediction(0)))
    for number in range(1000):
        for suffix, content in [("ipynb", whole), ("zip", zipped({"a.ipynb": whole}))]:
            damaged = bytearray(content)
            for _ in range(2):
                damaged[chance.randrange(len(damaged))] = chance.randrange(256)
            files[f"n{number}.{suffix}"] = damaged
    results = report(files)
    assert {name.split("/")[0] for name in [*results.files, *results.reasons]} == set(files)
