"""Time the site against its goals: LABUTILS_PYODIDE=FOLDER python -m benchmarks.site"""

import inspect
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import sync_playwright

from benchmarks.report import Goal, Row, machine, print_table
from labutils.commands.site import runtime, wheels
from labutils.commands.site.command import KERNEL, ROOT_FROM_WORKER
from tests.browser.lab import BROWSER_FLAGS, SESSION, find_chromium, open_lab
from tests.notebooks.lessons import LESSONS, read
from tests.site.visit import PATIENCE_MS, SiteNotebook, build, lesson_url, serve

ROUNDS, CLICKS = 3, 15
WINDOW = {"width": 1366, "height": 768}
STOCK = """import ipywidgets
import matplotlib.pyplot as plt
plt.plot([0, 1], [0, 1])
plt.show()
ipywidgets.FloatSlider()"""
LESSON = read(LESSONS[0])
EXPLORER = next(n for n, cell in enumerate(LESSON.cells) if "Explorer(" in cell.source)
RUN_DOWN_TO = """async last => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.activeCellIndex = 0;
  notebook.extendContiguousSelectionTo(last);
  await jupyterapp.commands.execute('notebook:run-cell');
  await notebook.scrollToItem(last, 'start');
}"""
# The readout changes with the picture. The frame after that is the first in which both are seen.
TIME_CLICKS = """root => {
  let pressed;
  window.waits = [];
  root.addEventListener('pointerdown', event => pressed = event.timeStamp, true);
  new MutationObserver(() => requestAnimationFrame(() => {
    if (pressed) waits.push(performance.now() - pressed);
    pressed = null;
  })).observe(root.querySelector('.labutils-readout'),
              {childList: true, characterData: true, subtree: true});
}"""


def site():
    """From a cold link, on loopback, to lesson 1's live explorer, beside a stock JupyterLite
    notebook with one figure and one slider. Then clicks on that explorer, beside local ones.
    """
    pyodide, chromium = os.environ.get("LABUTILS_PYODIDE", ""), find_chromium()
    if not os.path.isdir(pyodide):
        sys.exit("Set LABUTILS_PYODIDE to a folder that holds Pyodide, so that its bytes count.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        ours, stock = build(scratch / "ours", "--pyodide", pyodide), build_stock(scratch, pyodide)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)
            visits, others = [], []
            for last in [False] * (ROUNDS - 1) + [True]:
                others.append(visit(browser, stock, "stock.ipynb", 0, ".noUi-handle"))
                visits.append(visit(browser, ours, LESSONS[0].name, EXPLORER, "canvas", last))
        for what, unit in (("time", "s"), ("bytes", "MB")):
            measured, reference = (median(one[what] for one in each) for each in (visits, others))
            yield Row("cold link", what, measured, unit, Goal(1.25, "stock JupyterLite", reference))

        shutil.copytree(ours / "files", scratch / "local")
        with open_lab(scratch / "local", chromium) as lab, lab.open(LESSONS[0].name) as notebook:
            notebook.page.evaluate(RUN_DOWN_TO, EXPLORER)
            local = time_clicks(notebook)
        yield Row("lesson 1", "click, median", visits[-1]["click"], "ms", Goal(2, "local", local))


def build_stock(scratch, pyodide):
    """Build JupyterLite as it comes, with only what a figure and a slider need."""
    downloads, project, built = scratch / "downloads", scratch / "project", scratch / "stock"
    (project / "files").mkdir(parents=True)
    kernelspec = {"name": "python", "display_name": "Python", "language": "python"}
    cells = [nbformat.v4.new_code_cell(STOCK)]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec})
    nbformat.write(notebook, project / "files" / "stock.ipynb")
    wheels.download(downloads)
    needed = [next(downloads.glob(f"{name}-*")).name for name in ("comm", "ipywidgets")]
    kernel = runtime.provide(pyodide, project / "files", scratch / "pyodide")
    kernel["loadPyodideOptions"] = {"packages": [f"{ROOT_FROM_WORKER}pypi/{n}" for n in needed]}
    page = {"exposeAppInBrowser": True, "litePluginSettings": {KERNEL: kernel}}
    (project / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": page}))
    extensions = [wheel for wheel in wheels.extensions(downloads) if "anywidget" not in wheel.name]
    options = {"federated_extensions": list(map(str, extensions)), "output_dir": str(built)}
    (project / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--ignore-sys-prefix"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    shutil.copytree(scratch / "pyodide", built / "static" / "pyodide")
    shutil.copytree(downloads, built / "pypi")
    return built


def visit(browser, folder, name, last_cell, awaited, with_clicks=False):
    """Open a notebook with an empty cache, and run its cells as soon as that can be asked for."""
    with serve(folder) as server, browser.new_context(viewport=WINDOW) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, began = context.new_page(), time.perf_counter()
        page.goto(lesson_url(server, name))
        page.wait_for_function(f"{SESSION}?.session?.kernel?.connectionStatus == 'connected'")
        page.evaluate(RUN_DOWN_TO, last_cell)
        page.wait_for_selector(f".jp-OutputArea {awaited}")
        found = {"time": time.perf_counter() - began, "bytes": sum(n for _, n in server.sent) / 1e6}
        return found | {"click": with_clicks and time_clicks(SiteNotebook(page))}


def time_clicks(notebook):
    explorer, page = notebook.explorer("line_explorer"), notebook.page
    spots = [explorer.spot(7 + 0.8 * click, 1) for click in range(CLICKS)]
    explorer.root.evaluate(TIME_CLICKS)
    for done, spot in enumerate(spots, 1):
        page.mouse.move(*spot)
        page.wait_for_timeout(500)  # longer than a double-click
        page.mouse.click(*spot)
        page.wait_for_function(f"waits.length == {done}")
    explorer.expect("y.size", 6 + CLICKS)
    return median(page.evaluate("waits"))


if __name__ == "__main__":
    print(machine())
    print_table("site", inspect.getdoc(site), site())
