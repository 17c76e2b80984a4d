"""A lesson is replaced at an awkward moment. No dialog shows, and no work is lost."""

import json

import pytest

from tests.notebooks.lessons import LESSONS
from tests.site.visit import SLOW_STORAGE, add, lesson_url, wait_for_text, write_in

FIRST = LESSONS[0]
EARLIER = f"{FIRST.stem} (earlier).ipynb"
CONTEXT = "jupyterapp.shell.currentWidget.context"
# An autosave can begin at any moment. These make it begin at the worst ones, on slow storage.
AUTOSAVES = {
    "as Python stops": "context.sessionContext.kernelChanged.connect(autosave)",
    "just after a save": "context.fileChanged.connect(autosave)",
    "in the middle of a save": "jupyterapp.serviceManager.contents.fileChanged.connect(autosave)",
}


@pytest.fixture
def outdated(server, new_computer):
    """A learner's copy of an older edition of lesson 1."""
    page = new_computer()
    page.goto(lesson_url(server, FIRST.name))
    notebook = wait_for_text(page, "1. Classification")
    page.evaluate(f"{CONTEXT}.ready")
    page.evaluate(f"{CONTEXT}.model.setMetadata('labutils', {{edition: 'older'}})")
    page.evaluate(f"{CONTEXT}.save()")
    page.reload()
    wait_for_text(page, "1. Classification")
    renew_button(page).wait_for()
    page.wait_for_function(f"{CONTEXT}.sessionContext.session?.kernel?.id")
    page.evaluate(SLOW_STORAGE)
    yield notebook
    page.context.close()


def renew_button(page):
    return page.get_by_role("button", name="Open the new edition")


def write_a_note(notebook, autosave=""):
    write_in(notebook, "answer = ...", "answer = 'my note'")
    notebook.page.evaluate(
        f"""() => {{
          const context = {CONTEXT};
          let begun;
          const autosave = () => begun ??= context.save();
          {autosave};
        }}"""
    )


def assert_replaced_with_nothing_lost(notebook):
    outcome = notebook.page.locator("#course-bar [role=status]:has-text('(earlier'), .jp-Dialog")
    outcome.first.wait_for()
    assert notebook.page.locator(".jp-Dialog").all_inner_texts() == []
    notebook.page.wait_for_function(f"{CONTEXT}?.isReady")
    assert EARLIER in notebook.notice()
    assert [file["name"] for file in notebook.stored("") if "earlier" in file["name"]] == [EARLIER]
    assert "my note" in json.dumps(notebook.stored(EARLIER))
    assert "my note" not in json.dumps([notebook.cells(), notebook.stored(FIRST.name)])


@pytest.mark.parametrize("moment", AUTOSAVES)
def test_a_new_edition_opens_though_an_autosave_begins(outdated, moment):
    write_a_note(outdated, AUTOSAVES[moment])
    renew_button(outdated.page).click()
    assert_replaced_with_nothing_lost(outdated)


def test_an_added_lesson_opens_though_an_autosave_begins(outdated):
    write_a_note(outdated, AUTOSAVES["as Python stops"])
    add(outdated.page, FIRST)
    assert_replaced_with_nothing_lost(outdated)


def test_a_double_click_opens_the_new_edition_once(outdated):
    write_a_note(outdated)
    renew_button(outdated.page).dblclick(delay=50)
    assert_replaced_with_nothing_lost(outdated)
