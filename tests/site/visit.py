"""A built site on loopback, under a sub-path, and a learner's visits to it.

The tests and the benchmark share it.
"""

import contextlib
import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

from tests.browser.lab import SESSION, Notebook

SUB_PATH = "/some/class/"
PATIENCE_MS = 180_000
READY = "#course-bar[data-state=ready] #course-download:enabled"
PRINTED = f"""async code => {{
  let printed = '';
  const future = {SESSION}.session.kernel.requestExecute({{code, store_history: false}});
  future.onIOPub = ({{content}}) => {{ printed += content.text ?? '' }};
  return {{...(await future.done).content, printed}};
}}"""
SLOW_STORAGE = """() => {
  const {contents} = jupyterapp.serviceManager;
  const save = contents.save.bind(contents);
  contents.save = async (...given) => {
    const saved = await save(...given);
    await new Promise(resolve => setTimeout(resolve, 500));
    return saved;
  };
}"""


def build(folder, *options):
    command = [sys.executable, "-m", "labutils", "site", folder, *options]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder


class PlainFiles(SimpleHTTPRequestHandler):
    """Python's own file server, with no special headers. It notes what it sends."""

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def copyfile(self, source, output):
        content = source.read()
        self.server.sent.append((self.path.partition("?")[0].removeprefix(SUB_PATH), len(content)))
        with contextlib.suppress(ConnectionError):
            output.write(content)

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve(folder):
    """Yield a server. `.url` is the front page, and `.sent` lists each file sent and its size."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainFiles, directory=folder)) as server:
        server.url, server.sent = f"http://127.0.0.1:{server.server_port}{SUB_PATH}", []
        server.folder = folder
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def lesson_url(server, name):
    return f"{server.url}lab/index.html?path={quote(name)}"


class SiteNotebook(Notebook):
    """A notebook on the site. Its kernel answers no `user_expressions`, so values are printed."""

    def wait_for_kernel(self):
        self.page.wait_for_selector(READY, timeout=PATIENCE_MS)

    def printed(self, code):
        reply = self.page.evaluate(PRINTED, code)
        if reply["status"] != "ok":
            raise RuntimeError(f"{code}: {reply['ename']}: {reply['evalue']}")
        return reply["printed"]

    def value(self, expression):
        plain = "lambda v: v.tolist() if hasattr(v, 'tolist') else str(v)"
        return json.loads(
            self.printed(f"print(__import__('json').dumps({expression}, default={plain}))")
        )

    def cells(self):
        return self.page.evaluate("jupyterapp.shell.currentWidget.context.model.toJSON().cells")

    def complaints(self):
        """Return every error and warning, also of the cells that are not drawn."""
        outputs = [output for cell in self.cells() for output in cell.get("outputs", [])]
        said = [out for out in outputs if "traceback" in out or out.get("name") == "stderr"]
        return said + self.page.locator(".jupyter-widgets-error-widget").all_text_contents()

    def stored(self, path):
        """Return a file as the browser has saved it."""
        read = "path => jupyterapp.serviceManager.contents.get(path, {content: true})"
        return self.page.evaluate(read, path)["content"]

    def scroll_to(self, index):
        """Bring a cell into view. JupyterLab does not draw those that are far from it."""
        self.page.evaluate(
            f"jupyterapp.shell.currentWidget.content.scrollToItem({index}, 'center')"
        )

    def notice(self):
        return self.page.locator("#course-bar [role=status]").inner_text()


def open_lesson(page, server, name):
    page.goto(lesson_url(server, name))
    notebook = SiteNotebook(page)
    notebook.wait_for_kernel()
    return notebook


def wait_for_text(page, heading):
    """Return the lesson as soon as it can be read and has the focus. Python is still loading."""
    page.get_by_role("heading", name=heading).wait_for()
    page.wait_for_function(f"Boolean({SESSION})")
    return SiteNotebook(page)


def index_of(notebook, code):
    return next(n for n, cell in enumerate(notebook.cells()) if code in cell["source"])


def write_in(notebook, old, new):
    model = f"jupyterapp.shell.currentWidget.model.cells.get({index_of(notebook, old)}).sharedModel"
    notebook.page.evaluate(
        f"([a, b]) => {model}.setSource({model}.source.replace(a, b))", [old, new]
    )


def add(page, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add a file").click()
    chooser.value.set_files(paths)
    page.locator("#course-bar").get_by_text(f"“{paths[-1].name}” is added").wait_for()
