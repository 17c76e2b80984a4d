"""The notebook and the explorer of tests/browser/lab.py, in a window that Selenium drives."""

from functools import partial

import numpy as np
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.browser.lab import KERNEL_IS_READY, ExplorerOnPage, Notebook, decode, wait_until
from tests.site.visit import PATIENCE_MS, READY, SiteNotebook

PATIENCE = PATIENCE_MS / 1000
IN_CELL = """async index => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.scrollToItem(index, 'center').catch(() => {});  // a cell far from view is not drawn
  return notebook.widgets[index].node.querySelector('.labutils');
}"""
BROUGHT_INTO_VIEW = """element => {
  element.scrollIntoView({block: 'nearest'});
  const {left, top, right, bottom} = element.getBoundingClientRect();
  return [left, top, right, bottom].map(Math.round);
}"""
NOTICES = """[...document.querySelectorAll('#course-bar, .jp-Dialog, #jp-main-statusbar')]
  .map(part => part.innerText)"""
# A virtual screen has no graphics card. Turning this spinner takes the core that Python needs.
STILL_THE_SPINNER = """document.head.insertAdjacentHTML('beforeend',
  '<style>.jp-KernelStatus, .jp-KernelStatus * {animation: none !important}</style>')"""


class Page:
    """The method of a Playwright page that `Notebook` needs in order to work a kernel."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, script, argument=None):
        call = "return typeof value == 'function' ? value(arguments[0]) : value"
        return self.driver.execute_script(f"const value = ({script}); {call}", argument)


class Window(Notebook):
    def __init__(self, driver, url):
        super().__init__(Page(driver))
        self.driver = driver
        driver.get(url)
        try:
            self.wait_for_kernel()
        except TimeoutError as error:
            error.add_note(f"The page says: {self.page.evaluate(NOTICES)}")
            raise

    def wait_for_kernel(self):
        wait_until(partial(self.page.evaluate, KERNEL_IS_READY), "the kernel", PATIENCE)

    def cells(self):
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")

    def explorers(self):
        """Yield each explorer that the kernel has shown, scrolled into view."""
        is_explorer = "type(shown).__module__.startswith('labutils.explorers')"
        counts = self.value(f"[count for count, shown in Out.items() if {is_explorer}]")
        code = {n: cell["source"] for n, cell in enumerate(self.cells()) if "outputs" in cell}
        places = [index for index, source in code.items() if "Explorer(" in source]
        for count, index in zip(counts, places, strict=True):
            root = wait_until(partial(self.page.evaluate, IN_CELL, index), "an explorer", 90)
            yield ExplorerInWindow(self, f"Out[{count}]", root)


class SiteWindow(Window, SiteNotebook):
    def wait_for_kernel(self):
        self.page.evaluate(STILL_THE_SPINNER)
        wait_until(partial(self.driver.find_elements, By.CSS_SELECTOR, READY), "Python", PATIENCE)


class ExplorerInWindow(ExplorerOnPage):
    def __init__(self, window, name, root):
        self.notebook, self.name, self.root = window, name, root
        self.canvas = root.find_element(By.TAG_NAME, "canvas")
        wait_until(self._is_at_rest, "an explorer that is in view and fills its room", 60)

    def _is_at_rest(self):
        """Scroll to it, and say whether it stays there. Outputs that come late push it about."""
        return self.notebook.page.evaluate(
            """async root => {
              const canvas = root.querySelector('canvas');
              const place = () => JSON.stringify(canvas.getBoundingClientRect());
              root.scrollIntoView({block: 'center'});
              const before = place();
              await new Promise(done => setTimeout(done, 500));
              const spare = root.querySelector('.labutils-room').clientWidth - canvas.clientWidth;
              return root.offsetHeight > 0 && before == place() && 0 <= spare && spare < 3;
            }""",
            self.root,
        )

    def pixels(self):
        address = self.notebook.page.evaluate("canvas => canvas.toDataURL()", self.canvas)
        return decode(address.partition(",")[2])

    def shows_a_cross_at(self, x, y):
        """Whether the canvas has the dark red of class 1 there."""
        pixels, (right, down) = self.pixels().astype(int), self.spot(x, y)
        row, column = pixels.shape[0] // 2 + down, pixels.shape[1] // 2 + right
        red, green, _, _ = pixels[row - 3 : row + 4, column - 3 : column + 4].T
        return np.any(red > 2 * green)

    def is_shaded_on_screen(self):
        """Whether a screenshot has areas of both classes' colors."""
        # WebKit's screenshot of one element can be black, so cut it from one of the window.
        left, top, right, bottom = self.notebook.page.evaluate(BROUGHT_INTO_VIEW, self.canvas)
        window = decode(self.notebook.driver.get_screenshot_as_base64())
        red, _, blue, _ = window[top:bottom, left:right].astype(int).T
        return min(np.mean(red > blue + 10), np.mean(blue > red + 10)) > 0.01

    def spot(self, x, y):
        """Return where the point (x, y) of the data is, in pixels from the canvas's center."""
        figure = f"{self.name}.figure"
        to_figure = f"({figure}.axes[0].transData - {figure}.transFigure)"
        across, up = self.notebook.value(f"{to_figure}.transform(({x}, {y}))")
        size = self.canvas.rect
        return round((across - 0.5) * size["width"]), round((0.5 - up) * size["height"])

    def _mouse_at(self, x, y):
        mouse = ActionChains(self.notebook.driver, duration=50)
        return mouse.move_to_element_with_offset(self.canvas, *self.spot(x, y))

    def click(self, x, y):
        self._mouse_at(x, y).click().perform()

    def drag(self, start, end):
        mouse = self._mouse_at(*start).click_and_hold()
        for x, y in np.linspace(self.spot(*start), self.spot(*end), 6)[1:].round():
            mouse.move_to_element_with_offset(self.canvas, x, y)
        mouse.release().perform()

    def readout(self):
        return self.root.find_element(By.CLASS_NAME, "labutils-readout").text
