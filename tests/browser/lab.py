"""A real JupyterLab on loopback, worked through Chromium. Tests and benchmarks share it."""

import base64
import contextlib
import io
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import nbformat
import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright
from scipy.ndimage import maximum_filter, minimum_filter, uniform_filter

BROWSER_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
SESSION = "window.jupyterapp?.shell.currentWidget?.sessionContext"
# JupyterLab hides for a frame as its theme arrives. A notebook that opens just then misses its
# focus, and waits for a click.
KERNEL_IS_READY = f"""() => {{
  const tabs = [...window.jupyterapp?.shell.widgets('main') ?? []];
  if (!{SESSION}) tabs.find(tab => tab.context && tab.isVisible)?.activate();
  const kernel = {SESSION}?.session?.kernel;
  return kernel?.connectionStatus == 'connected' && kernel.status == 'idle';
}}"""
SETTINGS = {
    # Draw every cell, also those out of sight, so that they can be found on the page.
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
}
EVALUATE = f"""async code => {{
  const future = {SESSION}.session.kernel.requestExecute(
    {{code: '', silent: true, user_expressions: {{value: code}}}});
  return (await future.done).content.user_expressions.value;
}}"""


def find_chromium():
    """Return the path of a Chromium or Chrome, or None."""
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.05)
    return result


def eventually(read, expected):
    """Wait until `read()` gives `expected`, and fail with the last value if it never does."""
    try:
        wait_until(lambda: read() == expected, expected, 15)
    except TimeoutError:
        found = read()
        assert found == expected, f"{found!r} is not {expected!r}"


@contextlib.contextmanager
def serve_lab(folder):
    """Serve `folder`, with settings of its own, and yield the port and the token."""
    port, token, home = free_port(), secrets.token_hex(16), folder / ".jupyter"
    for plugin, settings in SETTINGS.items():
        path = home / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings))
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }
    command = [
        sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1",
        f"--port={port}", "--LabApp.expose_app_in_browser=True", "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]  # fmt: skip

    def answers():
        with contextlib.suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/api"):
            return True

    with (folder / "server.log").open("w") as log:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        try:
            wait_until(answers, "JupyterLab to start", 90)
            yield port, token
        finally:
            server.terminate()
            server.wait()


@contextlib.contextmanager
def open_lab(folder, chromium):
    """Serve `folder`, and yield a Lab."""
    with sync_playwright() as playwright, serve_lab(folder) as (port, token):
        browser = playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)
        yield Lab(folder, port, token, browser)


class Lab:
    def __init__(self, folder, port, token, browser):
        self.folder, self.port, self.token, self.browser = folder, port, token, browser

    def write(self, *cells):
        """Make a notebook of these code cells, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(code) for code in cells]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.folder / name)
        return name

    @contextlib.contextmanager
    def open(self, name, ratio=1, size=(1366, 768), script=None, port=None, touch=False):
        """Yield the notebook in a window of its own. `script` runs before the page's own."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        screen = {"viewport": viewport, "device_scale_factor": ratio, "has_touch": touch}
        with self.browser.new_context(**screen) as context:
            page = context.new_page()
            if script:
                page.add_init_script(script)
            workspace = f"lab/workspaces/{secrets.token_hex(4)}"
            page.goto(
                f"http://127.0.0.1:{port or self.port}/{workspace}/tree/{name}?token={self.token}"
            )
            notebook = Notebook(page)
            notebook.wait_for_kernel()
            try:
                yield notebook
            finally:
                page.evaluate(f"{SESSION}?.shutdown()")


class Notebook:
    def __init__(self, page):
        self.page = page

    def wait_for_kernel(self):
        self.page.wait_for_function(KERNEL_IS_READY, timeout=90_000)

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands, and wait for it."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run_cell(self, index):
        self.page.evaluate(f"jupyterapp.shell.currentWidget.content.activeCellIndex = {index}")
        self.command("notebook:run-cell")

    def replace_cells(self, *cells):
        """Run new cells in place of all the present ones, in the same kernel."""
        self.page.evaluate(
            """sources => {
              const model = jupyterapp.shell.currentWidget.content.model.sharedModel;
              const old = model.cells.length;
              model.insertCells(old, sources.map(source => ({cell_type: 'code', source})));
              model.deleteCellRange(0, old);
            }""",
            cells,
        )
        self.run_all()

    def show(self, code):
        """Make the explorer of this expression the only one on the page. The kernel calls it e."""
        self.replace_cells(f"e = {code}\ne", "after = 'ran'")
        assert self.complaints() == []
        return self.explorer("e")

    def value(self, expression):
        """Return the value of an expression in the kernel, by way of JSON."""
        plain = "lambda v: v.tolist() if hasattr(v, 'tolist') else str(v)"
        text = f"__import__('json').dumps({expression}, default={plain})"
        reply = self.page.evaluate(EVALUATE, f"__import__('IPython').display.Pretty({text})")
        if reply["status"] != "ok":
            raise RuntimeError(f"{expression}: {reply['ename']}: {reply['evalue']}")
        return json.loads(reply["data"]["text/plain"])

    def close_file_browser(self):
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def set_theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(f"[data-jp-theme-name='JupyterLab {name}']", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def complaints(self):
        """Return the text of every error and warning among the outputs."""
        selector = (
            "[data-mime-type$='stderr'], [data-mime-type$='.error'], .jupyter-widgets-error-widget"
        )
        return self.page.locator(selector).all_inner_texts()

    def explorer(self, name, index=0):
        """Return the page's `index`-th explorer, which the kernel knows as `name`."""
        return ExplorerOnPage(self, name, self.page.locator(".labutils:visible").nth(index))


class ExplorerOnPage:
    def __init__(self, notebook, name, root):
        self.notebook, self.name, self.root = notebook, name, root
        self.canvas = root.locator("canvas").first
        self.canvas.wait_for(timeout=60_000)
        wait_until(self._fills_its_room, "a picture that fits")
        root.evaluate("root => root.scrollIntoView({block: 'nearest'})")
        self.canvas.evaluate("canvas => canvas.scrollIntoView({block: 'nearest'})")

    def _fills_its_room(self):
        """Whether the size stays put for longer than the view waits before it reports a change."""
        before = self.canvas.bounding_box()
        self.notebook.page.wait_for_timeout(130)
        self.notebook.value("None")  # answered after the view's own report
        room = self.root.locator(".labutils-room").bounding_box()
        return before == self.canvas.bounding_box() and 0 <= room["width"] - before["width"] < 3

    def pixels(self):
        """Return what the browser's canvas holds."""
        return decode(self.canvas.evaluate("canvas => canvas.toDataURL()").partition(",")[2])

    def fresh_pixels(self):
        """Return an ordinary full draw of the kernel's figure."""
        figure = f"{self.name}.figure"
        unhinted = "__import__('matplotlib').rc_context({'text.hinting': 'none'})"
        save = f"{unhinted}({figure}.savefig)(png := __import__('io').BytesIO(), dpi={figure}.dpi)"
        text = "__import__('base64').b64encode(png.getvalue()).decode()"
        return decode(self.notebook.value(f"(lambda: ({save}, {text}))()")[1])

    def wait_for_picture(self):
        """Wait until the canvas shows the kernel's state, and return it."""
        eventually(lambda: disagreements(self.pixels(), self.fresh_pixels()), [])
        return self.pixels()

    def expect(self, attribute, expected):
        """Wait until an attribute of the kernel's explorer has this value."""
        eventually(lambda: self.notebook.value(f"{self.name}.{attribute}"), expected)

    def expect_words(self, words):
        wait_until(lambda: words in self.readout().replace("\xa0", " "), f"the words {words!r}")

    def spot(self, x, y, axes=0):
        """Return where on the page the point (x, y) of the data is."""
        figure = f"{self.name}.figure"
        to_figure = f"({figure}.axes[{axes}].transData - {figure}.transFigure)"
        across, up = self.notebook.value(f"{to_figure}.transform(({x}, {y}))")
        box = self.canvas.bounding_box()
        return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]

    def click(self, x, y, **options):
        self.notebook.page.mouse.click(*self.spot(x, y), **options)

    def somewhere(self):
        """Return an empty place inside the first axes of every explorer."""
        box = self.root.locator("[data-zone]").first.bounding_box()
        return box["x"] + 0.85 * box["width"], box["y"] + 0.12 * box["height"]

    def click_somewhere(self):
        self.notebook.page.mouse.click(*self.somewhere())

    def touch(self, start, end=None, hold_ms=0):
        """Put a finger on the page at `start`, and lift it at `end`."""
        page = self.notebook.page
        session = page.context.new_cdp_session(page)

        def send(kind, *places):
            points = [{"x": x, "y": y} for x, y in places]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        send("touchStart", start)
        for place in np.linspace(start, end, 8)[1:].tolist() if end else []:
            send("touchMove", place)
        page.wait_for_timeout(hold_ms)
        send("touchEnd")

    def is_wholly_in_view(self):
        """Whether it would be, once it is scrolled to."""
        room = self.notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()
        box = self.root.bounding_box()
        hidden = "r => r.scrollWidth > r.clientWidth"
        fits = (
            box["height"] <= room["height"] and box["x"] + box["width"] <= room["x"] + room["width"]
        )
        return fits and not self.root.locator(".labutils-readout").evaluate(hidden)

    def drag(self, start, end):
        mouse, start, end = self.notebook.page.mouse, self.spot(*start), self.spot(*end)
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=8)
        mouse.up()

    def button(self, label):
        return self.root.get_by_role("button", name=label, exact=True)

    def slider(self, label):
        """Return the handle of the slider with this label."""
        return self.root.get_by_role("slider", name=label, exact=True)

    def readout(self):
        return self.root.locator(".labutils-readout").inner_text()


def disagreements(one, other):
    """Return some pixels at which two pictures differ by more than antialiasing explains."""
    if one.shape != other.shape:
        return [one.shape, other.shape]
    return np.argwhere(strays(one, other) | strays(other, one))[:10].tolist()


def strays(picture, reference):
    """Mark the pixels whose color, a little blurred, is nowhere near them in the reference."""
    picture, reference = (
        uniform_filter(each[..., :3] * 1.0, (3, 3, 0)) for each in (picture, reference)
    )
    low, high = (extreme(reference, (3, 3, 1)) for extreme in (minimum_filter, maximum_filter))
    gap = np.maximum(low - picture, picture - high).max(axis=2)
    # Pale colors are told apart by area, and lines by their strength.
    return (gap > 45) | (minimum_filter(gap, 4) > 6)


def decode(text):
    return np.asarray(Image.open(io.BytesIO(base64.b64decode(text))).convert("RGBA"))
