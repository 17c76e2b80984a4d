import os
import subprocess
import sys
import tracemalloc

import pytest

from labutils.commands.cli import main
from tests.report.hand_ins import GOOD, Results, write

MARKS, PAGE = "marks.csv", "report.html"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_by_default_it_writes_here_and_shows_its_progress(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write(tmp_path, {"in/a.ipynb": GOOD, "in/b.ipynb": GOOD}))
    assert main(["report", "in"]) == 0
    assert sorted(os.listdir()) == ["in", MARKS, PAGE]
    printed = capsys.readouterr()
    assert "Marked 2 notebooks" in printed.out
    assert "2/2" in printed.err


def test_a_second_run_replaces_its_own_results_and_does_not_read_them(tmp_path):
    Results(write(tmp_path, {"a.ipynb": GOOD}), tmp_path)
    results = Results(write(tmp_path, {"b.ipynb": GOOD}), tmp_path)
    assert (results.files, results.reasons) == (["a.ipynb", "b.ipynb"], {})


@pytest.mark.parametrize("name", [MARKS, PAGE])
@pytest.mark.parametrize("edited", [False, True])
def test_a_teachers_own_or_edited_file_is_never_overwritten(report, tmp_path, name, edited):
    out = tmp_path / "out"
    if edited:
        report({"a.ipynb": GOOD})
    write(out, {name: contents(out)[name] + b"my note" if edited else b"my note"})
    before = contents(out)
    with pytest.raises(SystemExit, match=f"your own work may be in {name}"):
        report({"b.ipynb": GOOD})
    assert contents(out) == before


def test_a_folder_with_nothing_to_mark_gets_a_report_but_replaces_none(report, tmp_path):
    assert "Not a Jupyter notebook" in report({"a.pdf": b"%PDF"}).reasons["a.pdf"]
    report({"a.ipynb": GOOD})
    before = contents(tmp_path / "out")
    with pytest.raises(SystemExit, match="were kept"):
        Results(write(tmp_path / "other", {"a.pdf": b"%PDF"}), tmp_path / "out")
    assert contents(tmp_path / "out") == before


@pytest.mark.parametrize(
    ("source", "out", "message"),
    [
        ("missing", "out", "There is no folder or zip at"),
        ("empty", "out", "There are no files in"),
        ("in", "in/a.ipynb", "it is a file, not a folder"),
    ],
)
def test_a_wrong_path_is_named(tmp_path, source, out, message):
    (write(tmp_path, {"in/a.ipynb": GOOD}) / "empty").mkdir()
    with pytest.raises(SystemExit, match=message):
        Results(tmp_path / source, tmp_path / out)
    assert not (tmp_path / "out").exists()


def test_memory_does_not_grow_with_the_notebooks_size(tmp_path):
    source = write(tmp_path / "in", {f"{n}.ipynb": GOOD.ljust(500_000) for n in range(100)})
    arguments = ["report", str(source), "--out", str(tmp_path)]
    main(arguments)  # the first run imports
    tracemalloc.start()
    main(arguments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10 * 500_000


def test_without_its_libraries_the_report_points_to_the_doctor_which_still_loads(tmp_path):
    script = (
        "import sys; sys.modules.update(msgspec=None, jinja2=None, tqdm=None); "
        "from labutils.commands.cli import doctor, main; main(['report', '.'])"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stderr.startswith(b"The report cannot start")
    assert b"labutils doctor" in done.stderr
