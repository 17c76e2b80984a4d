"""nbval keeps the outputs true. This keeps the text true to the outputs."""

import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.notebooks.lessons import every_lesson, read, source, text_output

NUMBER = re.compile(r"(?<![\w.])(?:\d+(?:\.\d+)*|\.\d+)(?:e[-+]?\d+)?%?")
LINK_TARGET = re.compile(r"\]\([^)\s]*\)|https?://\S+")


def numbers(text):
    """Return each number as it is written, but without its sign, and with .5 as 0.5."""
    text = re.sub(r"(?<=\d)(\$? ?|\\,)(\\?%|percent\b)", "%", text)  # 5 %, $5\%$, 5 percent
    text = re.sub(r"\\[a-zA-Z]+", " ", text)  # \approx0.5
    return {re.sub(r"^\.", "0.", number) for number in NUMBER.findall(text)}


def unsupported(notebook):
    """Return the decimals and percentages of the prose that no code or output has."""
    prose = numbers(LINK_TARGET.sub(" ", source(notebook, "markdown")))
    claims = {number for number in prose if "." in number or "%" in number}
    return claims - numbers(source(notebook, "code")) - numbers(text_output(notebook))


@every_lesson
def test_every_decimal_and_percentage_in_the_prose_is_in_the_code_or_outputs(lesson):
    assert unsupported(read(lesson)) == set()


@pytest.mark.parametrize(
    ("prose", "printed", "expected"),
    [
        ("It gives 0.75.", "p = 0.75", set()),
        ("It gives 0.75.", "p = 0.76", {"0.75"}),
        ("It gives 0.75.", "0.751 10.75 0.75e-05 0.75%", {"0.75"}),
        ("From $z \\approx2.5$", "", {"2.5"}),
        ("About 89% are right.", "89%", set()),
        ("About 89% are right.", "189% 0.89% 89", {"89%"}),
        ("$89\\%$, 90 % or 91 percent", "", {"89%", "90%", "91%"}),
        ("The 0.5 of the code, 6 points, [a paper](https://doi.org/10.1000/1)", "", set()),
    ],
)
def test_the_check_finds_a_number_only_where_it_stands_whole(prose, printed, expected):
    code = new_code_cell("threshold = .5", outputs=[new_output("stream", text=printed)])
    assert unsupported(new_notebook(cells=[new_markdown_cell(prose), code])) == expected
