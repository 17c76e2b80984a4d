"""What a build writes, what it leaves alone, and what it refuses."""

import json
import re
import sys
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest

from labutils.commands.cli import main
from labutils.commands.site import destination, runtime, wheels
from labutils.commands.site.contents import Lesson, gather
from labutils.commands.site.kernel import without_ipympl
from labutils.commands.site.pages import write_pages
from tests.notebooks.lessons import LESSONS, outputs, read, source
from tests.site.visit import serve


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def lesson(opening, code=""):
    cells = [nbformat.v4.new_markdown_cell(opening), nbformat.v4.new_code_cell(code)]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("mine", "labutils did not make it"),
        ("mine/notes.txt", "is a file"),
        ("new --lessons nowhere", "nowhere is not a folder"),
        ("new --lessons mine", "There is no notebook"),
        ("new --lessons broken", "half.ipynb cannot be read as a notebook"),
        ("new --pyodide mine", "it has no pyodide.mjs"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_touched(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(make(tmp_path, {"mine/notes.txt": "keep", "broken/half.ipynb": "{"}))
    before = names_in(tmp_path)
    with pytest.raises(SystemExit, match=words):
        main(["site", *arguments.split()])
    assert names_in(tmp_path) == before


def test_a_second_build_removes_only_what_the_first_one_wrote(tmp_path):
    site = tmp_path / "site"
    destination.publish(make(tmp_path / "one", {"old/deep/a": "", "b/c": "", "d": "1"}), site)
    make(site, {"CNAME": "", "b/mine": ""})
    destination.check(site)
    destination.publish(make(tmp_path / "two", {"d": "2"}), site)
    assert names_in(site) == {destination.RECORD, "CNAME", "b", "b/mine", "d"}
    assert (site / "d").read_text() == "2"


def test_a_teachers_folder_is_taken_in_order_without_outputs_or_hidden_files(tmp_path):
    shown = {
        "week10.ipynb": lesson("No heading"),
        "week2.ipynb": lesson("# 2. Odds\n\nWait 5 minutes. It takes about 15 minutes."),
        "x/ran.ipynb": LESSONS[0].read_text(encoding="utf-8"),
        "x/rows.csv": "",
    }
    hidden = [".env", ".git/config", "x/.ran.work.json", "out/a", f"out/{destination.RECORD}"]
    own = make(tmp_path / "own", shown | dict.fromkeys(hidden, ""))
    assert gather(own, tmp_path / "files") == [
        Lesson("week2.ipynb", "2", "Odds", 15),
        Lesson("week10.ipynb", "", "week10", None),
        Lesson("x/ran.ipynb", "1", "Classification", 25),
    ]
    assert names_in(tmp_path / "files") == {*shown, "x"}
    assert outputs(read(tmp_path / "files" / "x" / "ran.ipynb")) == []


def test_a_teachers_words_stay_text_on_the_front_page(tmp_path):
    make(tmp_path, {"lab/index.html": ""})
    write_pages(tmp_path, [Lesson("Q&A #1.ipynb", "", "<b>Odds</b>", None)])
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Odds" in page
    assert "?path=Q%26A%20%231.ipynb" in page


@pytest.mark.parametrize("ending", ["", "/", "/pyodide.mjs"])
def test_an_address_names_pyodides_folder_or_its_entry(tmp_path, ending):
    settings = runtime.provide(f"https://example.org/full{ending}", tmp_path, tmp_path / "copy")
    assert settings == {"pyodideUrl": "https://example.org/full/pyodide.mjs"}


def test_only_the_packages_that_are_imported_are_copied_from_a_folder(tmp_path):
    depends = dict.fromkeys([*runtime.AT_START, "pandas", "sci-py", "unused"], ())
    packages = {
        name: {"file_name": f"{name}.whl", "imports": [name], "depends": needs}
        for name, needs in (depends | {"sklearn": ["Sci_Py"]}).items()
    }
    files = dict.fromkeys([*runtime.CORE, *(f"{name}.whl" for name in packages)], "")
    folder = make(tmp_path / "full", files | {runtime.LOCK: json.dumps({"packages": packages})})
    own = make(tmp_path / "own", {"a.ipynb": lesson("from unused", "from sklearn.svm import SVC")})
    runtime.provide(str(folder), own, tmp_path / "copy")
    assert names_in(folder) - names_in(tmp_path / "copy") == {"unused.whl"}


def test_only_the_magic_that_asks_for_ipympl_is_changed():
    kept = ["%matplotlib agg\n", "print('%matplotlib widget')\n"]
    asking = ["%matplotlib widget\n", "%matplotlib ipympl\n"]
    assert without_ipympl(asking + kept) == ["%matplotlib inline\n"] * 2 + kept


def test_the_site_has_three_extensions_and_the_local_jupyterlab_gets_none(site):
    config = json.loads((site / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    assert {extension["name"] for extension in config["federated_extensions"]} == {
        "@jupyter-widgets/jupyterlab-manager",
        "@jupyterlite/pyodide-kernel-extension",
        "anywidget",
    }
    assert not Path(sys.prefix, "share/jupyter/labextensions/@jupyterlite").exists()


def test_the_carried_labutils_has_the_data_and_neither_lessons_nor_commands(site):
    [wheel] = site.glob("wheels/*/labutils-*.whl")
    names = ZipFile(wheel).namelist()
    assert "labutils/data/spam.csv" in names
    assert [name for name in names if re.search(r"\.ipynb|\.pyc|doctor", name)] == []
    assert len(list(site.glob("wheels/*.whl"))) == len(wheels.AT_START + wheels.FOR_WORKBOOKS)


def test_the_front_page_fits_a_phone_and_gives_each_lessons_minutes(site, new_computer):
    page = new_computer(360, 640)
    with serve(site) as server:
        page.goto(server.url)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("img").evaluate("picture => picture.naturalWidth") > 0
    button = page.get_by_role("link", name="Begin").bounding_box()
    assert button["y"] + button["height"] < 640
    for row, path in zip(page.locator("li").all_inner_texts(), LESSONS, strict=True):
        number, *title, minutes, _ = row.split()
        text = source(read(path), "markdown")
        assert text.startswith(f"# {number}. {' '.join(title)}\n")
        assert f"about {minutes} minutes" in text
    page.context.close()
