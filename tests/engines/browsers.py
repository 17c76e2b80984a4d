"""Start Firefox, and WebKit, which is Safari's engine. Playwright cannot drive Debian's builds."""

import contextlib
import os
import shutil
import subprocess

from selenium import webdriver

WIDTH, HEIGHT = 1366, 900
PROGRAMS = {"firefox": ["firefox", "geckodriver"], "webkit": ["WebKitWebDriver", "Xvfb"]}
HOW_TO_GET = {
    "firefox": "sudo apt install firefox-esr, and put conda-forge's geckodriver on PATH",
    "webkit": "sudo apt install webkit2gtk-driver xvfb",
}


def missing_programs(engine):
    return [name for name in PROGRAMS[engine] if shutil.which(name) is None]


@contextlib.contextmanager
def open_browser(engine, home):
    """Yield a Selenium driver. The browser keeps its files in `home`."""
    folders = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]
    environment = os.environ | dict.fromkeys(folders, str(home))
    start = {"firefox": _firefox, "webkit": _webkit}[engine]
    with start(environment, str(home / "driver.log")) as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        driver.set_script_timeout(180)
        yield driver


def _firefox(environment, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    options.add_argument("--headless")
    # Given the driver's path, Selenium does not go to the network for one.
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=environment, log_output=log)
    return webdriver.Firefox(options, service)


@contextlib.contextmanager
def _webkit(environment, log):
    with _virtual_screen() as display:
        environment = environment | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        path = shutil.which("WebKitWebDriver")
        service = webdriver.WebKitGTKService(path, env=environment, log_output=log)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@contextlib.contextmanager
def _virtual_screen():
    """Yield the name of a new X display: WebKit has no headless mode."""
    size = f"{WIDTH}x{HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
