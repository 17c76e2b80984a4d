"""Lesson 11's numbered steps, followed to the letter in the lesson's own explorers."""

import re

import numpy as np
import pytest

import labutils
from labutils.plots.classes import boundaries
from tests.explorers.page import Page
from tests.model.handwriting import STYLES, drawn
from tests.notebooks.lessons import ROOT, cells, read

CODE = [cell.source for cell in cells(read(ROOT / "notebooks/11_many_classes.ipynb"), "code")]
SIGNS = ["○ A (0)", "× B (1)", "△ C (2)", "□ D (3)", "+ E (4)"]


@pytest.fixture(scope="module")
def open_explorer():
    names = {name: getattr(labutils, name) for name in labutils.__all__}
    for code in CODE:
        if "load_classes(" in code or "split(" in code:
            exec(code.partition("fig, ax")[0], names)
    calls = re.findall(r"\w+Explorer\(.*\)", "\n".join(CODE))
    return lambda number: Page(eval(calls[number], names))


def lines_of(explorer):
    return boundaries(explorer.model.w, explorer.model.b, explorer.limits).reshape(-1, 3, 2)[:, :2]


def regions(explorer):
    places = np.stack(np.meshgrid(*np.linspace(*explorer.limits.T, 80).T), axis=-1)
    return explorer.model.predict(places.reshape(-1, 2)).reshape(80, 80)


def draw(page, strokes):
    for first, *rest in strokes:
        page.pointer("press", *first)
        for place in rest:
            page.pointer("move", *place)
        page.send("release")
    return page.explorer.model.probability(page.explorer.pixels)[0]


def test_probabilities_add_up_and_are_thirds_where_the_boundaries_meet(open_explorer):
    page = open_explorer(0)
    ends = lines_of(page.explorer).reshape(-1, 2).round(6)
    places, counts = np.unique(ends, axis=0, return_counts=True)
    assert sorted(counts) == [1, 1, 1, 3]
    for place in [(30, 21), (55, 13), places[counts.argmax()]]:
        page.pointer("hover", *place)
        p = [float(number) for number in re.findall(r"\d\.\d+", page.remark)]
        assert sum(p) == pytest.approx(1, abs=0.011)
    assert p == pytest.approx([1 / 3] * 3, abs=0.05)


def test_five_gentoos_in_the_top_left_corner_move_all_three_boundaries(open_explorer):
    page = open_explorer(0)
    before, size = lines_of(page.explorer), np.ptp(page.explorer.limits, axis=1)
    page.press("△ Gentoo (2)")
    for place in (29, 22.4), (31, 22.4), (29, 21.5), (31, 21.5), (33, 22):
        page.click(*place)
    assert page.explorer.y[342:].tolist() == [2] * 5
    moves = np.abs((lines_of(page.explorer) - before) / size).max(axis=(1, 2))
    assert (moves > 0.02).all()


def test_a_strong_penalty_costs_chinstrap_the_most_penguins(open_explorer):
    page = open_explorer(0)
    explorer = page.explorer

    def found():
        return np.bincount(explorer.y, explorer.model.predict(explorer.X) == explorer.y)

    before = found()
    page.type("penalty λ", 100)
    assert (before - found()).argmax() == 1


def test_four_classes_enclose_a_fifth_and_one_class_alone_does_not(open_explorer):
    page = open_explorer(1)
    places = [(0.3, 0.3), (3.7, 0.4), (0.4, 3.6), (3.7, 3.7), (2, 2)]
    for sign, place in zip(SIGNS, places, strict=True):
        page.press(sign)
        page.click(*place)
    middle = regions(page.explorer) == 4
    assert middle[40, 40]
    assert not middle[[0, -1]].any()
    assert not middle[:, [0, -1]].any()

    page.press("Reset")
    for sign, place in zip([0, 0, 0, 0, 1], places, strict=True):
        page.press(SIGNS[sign])
        page.click(*place)
    assert regions(page.explorer)[40, 40] == 0
    assert "1 of 5" in page.readout


@pytest.mark.parametrize("seed", range(3))
def test_the_pad_reads_a_7_takes_a_minus_for_a_4_and_fails_on_a_turned_7(open_explorer, seed):
    page, random = open_explorer(2), np.random.default_rng(seed)
    seven = drawn(STYLES[7][seed], random)
    assert draw(page, seven).argmax() == 7
    page.press("Clear")
    p = draw(page, drawn("04 64", random))
    assert p[4] > 0.9
    page.press("Clear")
    draw(page, seven)
    page.type("turn (°)", 90)
    assert "decision: 7" not in page.readout
