import numpy as np
import pytest

from labutils import DigitExplorer, fit_logistic, fit_softmax, load_classes
from tests.explorers.page import Page


@pytest.fixture(scope="module")
def model():
    digits = load_classes("digits")
    return fit_softmax(digits.X, digits.y, 300)


@pytest.fixture
def page(model):
    return Page(DigitExplorer(model))


def bars(page):
    return [bar.get_height() for bar in page.explorer.figure.axes[2].patches]


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_three_places_of_a_quick_drag_make_a_7_and_the_bars_follow(page, model, device):
    assert "The pad is empty" in page.readout
    assert not any(bars(page))
    for kind, place in ("press", (20, 80)), ("move", (70, 80)), ("move", (40, 10)):
        page.pointer(kind, *place, device=device)
    assert "decision: 7" in page.readout
    assert bars(page) == pytest.approx(model.probability(page.explorer.pixels)[0])


def test_a_line_follows_a_slow_hand_at_every_move_and_keeps_few_places(page):
    page.pointer("press", 50, 20)
    page.pointer("move", 50.5, 21)
    assert page.explorer.strokes == (((50, 20),),)
    for up in np.arange(23, 83, 0.5):
        page.pointer("move", 50, up)
        assert page.explorer.strokes[0][-1] == (50, up)
    assert len(page.explorer.strokes[0]) < 35


def test_keys_draw_a_4_in_two_lines(page):
    page.keys(*["ArrowUp"] * 4, *["ArrowLeft"] * 2, " ", *["ArrowDown"] * 5, "ArrowLeft", " ")
    page.keys("ArrowRight", " ", shift=True)
    page.keys(*["ArrowUp"] * 3, "ArrowLeft", "n")
    page.keys(*["ArrowDown"] * 9, " ")
    assert page.explorer.strokes == (((30, 90), (20, 40), (70, 40)), ((60, 70), (60, 0)))
    assert page.remark == "60 across, 0 up"
    assert "decision: 4" in page.readout
    page.keys("Delete")
    assert not page.explorer.strokes


def test_each_number_key_draws_a_digit_that_the_model_reads(page):
    for digit in "0123456789":
        page.keys(digit)
        assert f"decision: {digit}" in page.readout


def test_a_quarter_turn_is_clockwise(model):
    turned = DigitExplorer(model, [[(20, 80), (20, 20), (60, 20)]])
    turned.turn = 90
    expected = DigitExplorer(model, [[(80, 80), (20, 80), (20, 40)]])
    assert turned.pixels == pytest.approx(expected.pixels, abs=2)


def test_undo_takes_back_a_whole_line_or_a_clear(page):
    page.drag((50, 90), (50, 10))
    one = page.explorer.strokes
    page.drag((20, 50), (80, 50))
    page.keys("ArrowUp")
    page.press("Undo")
    page.press("Clear")
    assert not page.explorer.strokes
    page.press("Undo")
    assert page.explorer.strokes == one


def test_a_full_pad_says_so_and_keeps_its_drawing(page):
    page.explorer.strokes = [np.random.default_rng(0).uniform(0, 100, (800, 2))]
    page.click(50, 50)
    assert "The pad is full" in page.readout
    assert len(page.explorer.strokes) == 1


@pytest.mark.parametrize("strokes", [7, [(1, 2)], [[]], [[(1, 200)]], [[(1, np.nan)]], ["ab"]])
def test_strokes_that_are_no_drawing_are_refused(model, strokes):
    with pytest.raises(ValueError, match="strokes"):
        DigitExplorer(model, strokes)


@pytest.mark.parametrize("fit", [fit_logistic, fit_softmax])
def test_a_model_of_other_data_is_refused(fit):
    with pytest.raises(ValueError, match="10 classes and 64 features"):
        DigitExplorer(fit([1, 2], [0, 1]))
