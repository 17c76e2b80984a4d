"""What each learner costs a real JupyterHub on loopback, as CPU time, memory and traffic.

python -m pip install jupyterhub && npm install --global configurable-http-proxy
python -m benchmarks.hub
"""

import contextlib
import os
import secrets
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.browser import HERE
from benchmarks.lessons import LESSONS, copy_unrun
from tests.browser.lab import BROWSER_FLAGS, Notebook, find_chromium, free_port, wait_until

LEARNERS, CLICKS, DRAG_S = 3, 20, 4
TO_THE_EXPLORER = """() => {
  const notebook = jupyterapp.shell.currentWidget.content;
  const has = cell => cell.model.sharedModel.source.includes('Explorer(');
  return notebook.scrollToItem(notebook.widgets.findIndex(has), 'start');
}"""
CONFIG = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder!r} + "/{{username}}"
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True", "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly"]
"""


@contextlib.contextmanager
def open_hub(folder, password):
    ports = [free_port() for _ in range(3)]
    config = CONFIG.format(ports=ports, password=password, folder=str(folder))
    (folder / "jupyterhub_config.py").write_text(config)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with (log := folder / "hub.log").open("w") as file:
        command, environment = [sys.executable, "-m", "jupyterhub"], os.environ | {"PATH": path}
        hub = subprocess.Popen(command, cwd=folder, env=environment, stdout=file, stderr=file)
    try:
        wait_until(lambda: "now running" in log.read_text(), "JupyterHub to start", 90)
        yield psutil.Process(hub.pid), f"http://127.0.0.1:{ports[0]}"
    finally:
        hub.terminate()
        hub.wait()


class Meter:
    """Adds up what the hub and everything under it spends on each kind of work."""

    def __init__(self, hub):
        self.hub, self.bytes, self.spent = hub, 0, {}

    def count_traffic(self, page):
        def add(message):
            self.bytes += len(message)

        page.on("websocket", lambda socket: socket.on("framereceived", add))

    def processes(self):
        return [self.hub, *self.hub.children(recursive=True)]

    def totals(self):
        totals = Counter(kB=self.bytes / 1000)
        for process in self.processes():
            part = "proxy ms" if "http-proxy" in " ".join(process.cmdline()) else "CPU ms"
            totals[part] += 1000 * sum(process.cpu_times()[:2])
        return totals

    @contextlib.contextmanager
    def measuring(self, what, count=1):
        before = self.totals()
        yield
        for unit, amount in (self.totals() - before).items():
            self.spent.setdefault(what, Counter())[unit] += amount / count / LEARNERS


def work(page, address, name, password, meter):
    """Log in, and work on a light and a heavy lesson. Both kernels stay open."""
    with meter.measuring("logging in"):
        page.goto(f"{address}/hub/login")
        page.fill("[name=username]", name)
        page.fill("[name=password]", password)
        page.keyboard.press("Enter")
        page.wait_for_url("**/lab**", timeout=90_000)
    for lesson in (LESSONS["01"], LESSONS["08"]):
        page.goto(f"{address}/user/{name}/lab/tree/{lesson.name}?reset")
        notebook = Notebook(page)
        notebook.wait_for_kernel()
        with meter.measuring(f"Run All, {lesson.stem}"):
            notebook.run_all()
        page.evaluate(TO_THE_EXPLORER)
        explorer = notebook.explorer(None)
        across, down = explorer.somewhere()
        with meter.measuring(f"a click, {lesson.stem}", CLICKS):
            for index in range(CLICKS):
                page.mouse.click(across - 10 * (index // 2), down + 20 * (index % 2))
                page.wait_for_timeout(100)
        with meter.measuring(f"a renewed still, {lesson.stem}"):
            page.wait_for_timeout(3000)
        page.mouse.down()
        with meter.measuring(f"a second of dragging, {lesson.stem}", DRAG_S):
            sweep = {
                "from": across - 150,
                "to": across,
                "y": down,
                "passes": 4,
                "ms": 1000 * DRAG_S,
            }
            page.evaluate("path => recorder.sweep(path)", sweep)
        page.mouse.up()


def main():
    password = secrets.token_hex(16)
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        open_hub(Path(folder), password) as (hub, address),
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=BROWSER_FLAGS)
        meter = Meter(hub)
        empty = sum(process.memory_full_info().pss for process in meter.processes())
        for name in (f"learner{number}" for number in range(LEARNERS)):
            (home := Path(folder, name)).mkdir()
            for lesson in LESSONS.values():
                copy_unrun(lesson, home)
            with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
                page = context.new_page()
                page.add_init_script((HERE / "recorder.js").read_text())
                meter.count_traffic(page)
                work(page, address, name, password, meter)
        full = sum(process.memory_full_info().pss for process in meter.processes())
    print(f"Memory for each of {LEARNERS} learners: {(full - empty) / LEARNERS / 1e6:.0f} MB")
    for what, spent in meter.spent.items():
        print(f"{what}: {', '.join(f'{amount:.1f} {unit}' for unit, amount in spent.items())}")


if __name__ == "__main__":
    main()
