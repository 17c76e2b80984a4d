import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import BROWSER_FLAGS, find_chromium
from tests.site.visit import PATIENCE_MS, build, serve


@pytest.fixture(scope="package")
def pyodide():
    if not (named := os.environ.get("LABUTILS_PYODIDE")):
        pytest.skip("Set LABUTILS_PYODIDE to the folder or URL of a Pyodide.")
    return named


@pytest.fixture(scope="package")
def site(pyodide, tmp_path_factory):
    """The folder of the course's site."""
    return build(tmp_path_factory.mktemp("site"), "--pyodide", pyodide)


@pytest.fixture(scope="package")
def server(site):
    with serve(site) as server:
        yield server


# Playwright keeps an event loop running, so it must stop before the tests of other folders begin.
@pytest.fixture(scope="package")
def new_computer(pyodide):
    """Return a way to get a page in a browser that has never seen the site."""
    hosts = {"127.0.0.1", urlsplit(pyodide).hostname} - {None}
    no_others = ", ".join(["MAP * ~NOTFOUND", *(f"EXCLUDE {host}" for host in hosts)])
    flags, requests = [*BROWSER_FLAGS, f"--host-resolver-rules={no_others}"], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)

        def new_page(width=1366, height=768):
            size = {"width": width, "height": height}
            context = browser.new_context(viewport=size, has_touch=True)
            context.set_default_timeout(PATIENCE_MS)
            context.on("request", lambda request: requests.append(request.url))
            return context.new_page()

        yield new_page
    assert [url for url in requests if urlsplit(url).hostname not in {*hosts, None}] == []
