"""The manual's examples run, and its links and names are real."""

import re
import subprocess
import sys

import pytest

import labutils
from tests.notebooks.lessons import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", text(page), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda p: p.stem)
def test_a_pages_examples_run_in_order_in_an_empty_folder(page, tmp_path):
    script = tmp_path / "examples.py"
    script.write_text("\n".join(examples(page)), encoding="utf-8")
    run = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", text(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_reference_mentions_every_public_name():
    mentioned = set(re.findall(r"`(\w+)", text(ROOT / "docs" / "reference.md")))
    assert set(labutils.__all__) - mentioned == set()


def test_every_public_name_can_be_imported():
    assert all(getattr(labutils, name) for name in labutils.__all__)
