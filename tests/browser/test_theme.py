import re

import numpy as np
import pytest

from tests.browser.examples import EXPLORERS
from tests.browser.lab import eventually

# For each piece of text: its color, and the nearest background behind it.
COLORS = """root => [
  ...root.querySelectorAll('p, th, td, label, span, button:not([aria-disabled=true])')]
  .filter(element => element.innerText).map(element => {
    let behind = element;
    while (/, 0\\)$/.test(getComputedStyle(behind).backgroundColor)) behind = behind.parentElement;
    const colors = [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
    return [element.innerText, ...colors];
  })"""


def contrast(text, background):
    """Return the contrast ratio of two CSS colors, as WCAG defines it."""
    *front, alpha = [*map(float, re.findall(r"[\d.]+", text)), 1][:4]
    back = np.array(re.findall(r"[\d.]+", background)[:3], float)
    colors = np.array([alpha * np.array(front) + (1 - alpha) * back, back]) / 255
    linear = np.where(colors <= 0.04045, colors / 12.92, ((colors + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ [0.2126, 0.7152, 0.0722])
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_the_figure_follows_the_theme_and_all_text_stands_out(notebook, theme):
    explorer = notebook.show(EXPLORERS["boundary"])
    notebook.set_theme(theme)
    eventually(
        lambda: explorer.pixels()[0, 0].tolist(),
        [17, 17, 17, 255] if theme == "Dark" else [255] * 4,
    )
    explorer.button("Table").click()
    explorer.button("Add as 1").click()  # (0, 0) is outside the figure, so a notice appears
    explorer.expect_words("outside the figure")
    texts = explorer.root.evaluate(COLORS)
    assert len(texts) > 50
    assert [text for text, *colors in texts if contrast(*colors) < 4.5] == []
