"""A lesson opens and does not get the focus. The bar looks after it all the same."""

import pytest

from tests.browser.lab import eventually
from tests.notebooks.lessons import LESSONS
from tests.site.visit import SLOW_STORAGE, SiteNotebook, lesson_url, wait_for_text

FIRST, SECOND = LESSONS[:2]
TITLE = "1. Classification"
# JupyterLab hides itself for one frame as its theme arrives. This does so as a document opens.
HIDE_AS_IT_OPENS = """function hideAsItOpens({shell}) {
  const add = shell.add.bind(shell);
  shell.add = (widget, ...rest) => {
    if (widget.context) {
      shell.hide();
      widget.revealed.then(() => setTimeout(() => shell.show(), 500));
    }
    add(widget, ...rest);
  };
}"""
FROM_THE_START = f"""let app;
Object.defineProperty(window, 'jupyterapp', {{
  get: () => app,
  set: given => ({HIDE_AS_IT_OPENS})(app = given),
}})"""
# A window behind another one tells nobody where its focus goes.
WINDOW_BEHIND = "addEventListener('focus', event => event.stopImmediatePropagation(), true)"
FOCUSED = """() => {
  const widget = jupyterapp.shell.currentWidget;
  return widget?.node.contains(document.activeElement) && widget.title.label;
}"""
OPEN_BEHIND = """async path => {
  const options = {activate: false};
  window.behind = await jupyterapp.commands.execute('docmanager:open', {path, options});
  await behind.revealed;
}"""


@pytest.fixture
def page(new_computer):
    page = new_computer()
    yield page
    page.context.close()


def test_a_lesson_that_opens_as_the_theme_arrives_takes_the_keys(server, page):
    page.add_init_script(FROM_THE_START)
    page.goto(lesson_url(server, FIRST.name))
    page.get_by_role("heading", name=TITLE).wait_for()
    eventually(lambda: page.evaluate(FOCUSED), FIRST.name)


def test_it_takes_them_from_the_launcher_too(server, page):
    page.goto(f"{server.url}lab/index.html")
    page.locator(".jp-Launcher").click(position={"x": 5, "y": 5})
    page.evaluate(f"({HIDE_AS_IT_OPENS})(jupyterapp)")
    SiteNotebook(page).command("docmanager:open", path=FIRST.name)
    page.get_by_role("heading", name=TITLE).wait_for()
    eventually(lambda: page.evaluate(FOCUSED), FIRST.name)


def test_a_lesson_gets_ready_while_the_learner_is_in_another_window(server, page):
    page.add_init_script(WINDOW_BEHIND)
    page.goto(lesson_url(server, FIRST.name))
    page.get_by_role("heading", name=TITLE).wait_for()
    notebook = SiteNotebook(page)
    eventually(lambda: "Python is loading" in notebook.notice(), True)
    notebook.wait_for_kernel()
    assert page.evaluate("jupyterapp.shell.currentWidget") is None
    assert page.url == lesson_url(server, FIRST.name)


def test_a_lesson_behind_another_saves_in_turn_and_stays_behind(server, page):
    page.goto(lesson_url(server, FIRST.name))
    wait_for_text(page, TITLE)
    page.evaluate(OPEN_BEHIND, SECOND.name)
    page.evaluate(SLOW_STORAGE)
    page.evaluate(
        """() => {
          const {context} = behind, {contents} = jupyterapp.serviceManager;
          let second;
          contents.fileChanged.connect((_, {newValue}) => {
            if (newValue.path != context.path) return;
            second ??= context.save().then(() => document.body.classList.add('saved-twice'));
          });
          context.save();
        }"""
    )
    page.locator(".saved-twice, .jp-Dialog").first.wait_for()
    assert page.locator(".jp-Dialog").all_inner_texts() == []
    assert page.evaluate(FOCUSED) == FIRST.name
