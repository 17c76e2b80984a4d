"""Each numbered thing to try in lessons 1 to 8, followed to the letter in the lesson's explorer."""

import ast
import re
from functools import cache, partial
from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.backend_bases import MouseEvent

from labutils import logistic_loss
from labutils.explorers import Explorer
from labutils.explorers.descent import RATES
from labutils.live.picture import Room
from labutils.live.view import View
from tests.explorers.page import ROOM, Page
from tests.notebooks.lessons import LESSONS, cells, read

STEP = re.compile(r"^\d+\. (.*)", re.MULTILINE)
FOLLOWED = {}


@cache
def run(lesson):
    """Return a lesson's names and its explorers. Its other figures are made, but not shown."""
    names, explorers = {}, []
    for cell in cells(read(LESSONS[lesson - 1]), "code"):
        names["show"] = lambda description, turn=False: plt.close()
        code = ast.parse(re.sub(r"(?m)^(%|plt.style).*", "", cell.source))
        last = code.body.pop() if isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, "cell", "exec"), names)
        if last and isinstance(shown := eval(ast.unparse(last), names), Explorer):
            explorers.append(shown)
    return names, explorers


def lists_of_steps(lesson):
    texts = (cell.source for cell in cells(read(LESSONS[lesson - 1]), "markdown"))
    return [steps for steps in map(STEP.findall, texts) if steps]


def follows(lesson, explorer, *words):
    """Give the test a page with this explorer. `words` quotes each step that the test follows."""
    FOLLOWED[lesson, explorer] = words
    place = (lesson, explorer)
    return pytest.mark.parametrize("page", [place], indirect=True, ids=[f"lesson {lesson}"])


@pytest.fixture
def page(request, monkeypatch):
    monkeypatch.setattr(View, "last_room", Room(**ROOM))
    lesson, explorer = request.param
    return Page(run(lesson)[1][explorer])


@pytest.mark.parametrize("lesson", range(1, 9))
def test_the_tests_below_quote_every_step_of_the_lesson(lesson):
    quoted = [words for (number, _), words in sorted(FOLLOWED.items()) if number == lesson]
    for words, steps in zip(quoted, lists_of_steps(lesson), strict=True):
        for quote, step in zip(words, steps, strict=True):
            assert quote in re.sub("[*`]", "", step)


def wrong(page):
    explorer = page.explorer
    return np.sum(explorer.model.predict(explorer.X, explorer.threshold) != explorer.y)


def add(page, label, *places):
    before = len(page.explorer.y)
    page.explorer.new_label = label
    for place in places:
        page.click(*place)
    assert page.explorer.y[before:].tolist() == [label] * len(places)


def grid_decisions(page):
    explorer = page.explorer
    return explorer.model.predict(explorer.grid.points, explorer.threshold)


def share_changed(page, action):
    """Return the share of the plane whose decision the action changes."""
    before = grid_decisions(page)
    action()
    return np.mean(before != grid_decisions(page))


def decisions_at(page, *places):
    return page.explorer.model.predict(places, page.explorer.threshold).tolist()


@follows(1, 0, "near x = 18, y = 1", "as far as x = 7", "right-click or a long press. Then press")
def test_a_seventh_tumor_spoils_a_decision_at_18_and_none_at_7(page):
    page.click(18, 1)
    assert re.search(r"x = 3\.2\d 1 of 7", page.readout)
    page.drag((18, 1), (7, 1))
    assert "0 of 7" in page.readout
    page.click(7, 1, "remove")
    assert "0 of 6" in page.readout
    page.press("Undo")
    assert "0 of 7" in page.readout


@follows(2, 0, "until the score is 0", "b to 4, and check", "w to 0, and then below 0")
def test_a_larger_bias_slides_the_curve_left_and_the_weight_moves_its_middle(page):
    page.drag((2, 0), (0, 0))
    assert "score z 0.00 probability p 0.500" in page.readout
    page.type("bias b", 4)
    assert "rises, and crosses 0.5 at x = −4.00" in page.readout
    page.type("weight w", 2)
    assert "at x = −2.00" in page.readout
    page.type("weight w", 0)
    assert "flat" in page.readout
    page.type("weight w", -1)
    assert "falls" in page.readout


@follows(2, 1, "near x = 18, y = 1", "Undo. Now add a large benign tumor, near x = 18, y = 0")
def test_a_far_tumor_moves_the_curve_only_if_it_is_benign(page):
    page.click(18, 1)
    assert re.search(r"line x = 3\.2\d .* logistic x = 2\.5\d", page.readout)
    page.press("Undo")
    page.click(18, 0)
    assert page.explorer.y.tolist() == [0, 0, 0, 1, 1, 1, 0]
    assert np.all(page.explorer.model.probability([3, 4, 5]) < 0.5)


def double_the_weights(page):
    for label, value in {"w of x0": 2, "w of x1": 2, "bias b": -6}.items():
        page.type(label, value)


@follows(3, 0, "weights to 2 and 2, and b to −6", "weight of x1 to 0", "weight of x0 to 0 as well")
def test_doubling_keeps_the_boundary_and_weights_of_zero_remove_it(page):
    assert share_changed(page, lambda: page.type("bias b", -2)) > 0.1
    page.press("Reset")
    assert share_changed(page, lambda: double_the_weights(page)) == 0
    page.press("Reset")
    page.type("w of x1", 0)
    assert decisions_at(page, (2.9, 0), (2.9, 3.5), (3.1, 0), (3.1, 3.5)) == [0, 0, 1, 1]
    page.type("w of x0", 0)
    assert "no boundary: all are class 0" in page.readout
    page.type("bias b", 1)
    assert "no boundary: all are class 1" in page.readout


@follows(3, 1, "top right corner. Then add one in the bottom left", "across", "add one point")
def test_a_cross_among_the_circles_moves_the_boundary_more_than_one_far_out(page):
    far = share_changed(page, lambda: page.click(3.8, 3.3))
    among = share_changed(page, lambda: page.click(0.2, 0.2))
    assert page.explorer.y[6:].tolist() == [1, 1]
    assert among > 3 * far
    assert wrong(page) > 0
    page.drag((0.2, 0.2), (2.8, 2.5))
    assert wrong(page) == 0
    page.press("Reset")
    add(page, 0, (2, 1.6))
    assert wrong(page) > 0


@follows(4, 0, "to 0.1, then to 0.9", "the mean probability")
def test_the_threshold_trades_the_errors_and_moves_no_probability(page):
    before = page.explorer.state.p
    page.drag((0.5, 1), (0.1, 1))
    assert (page.explorer.confusion.fn, page.explorer.confusion.fp) == (9, 145)
    page.drag((0.1, 1), (0.9, 1))
    assert page.explorer.confusion.fn > 45
    assert page.explorer.confusion.fp < 24
    assert np.array_equal(page.explorer.state.p, before)
    assert "Mean probability: 0.373" in page.readout


@follows(4, 1, "Set τ to 0.1", "Add 2.2 to b")
def test_a_shift_of_the_bias_gives_the_same_counts_with_other_probabilities(page):
    page.type("threshold τ", 0.1)
    counts = page.explorer.confusion
    page.press("Reset")
    page.type("add to b", 2.2)
    assert page.explorer.confusion == counts
    assert "Mean probability: 0.609" in page.readout


@follows(4, 2, "Lower τ", "Add to b")
def test_the_dot_walks_along_a_roc_curve_that_stays(page):
    _, curve, dot = page.explorer.figure.axes[2].lines
    line, places = curve.get_xydata().copy(), [dot.get_xydata()[0]]
    for label, value in [("threshold τ", 0.3), ("add to b", 1)]:
        page.type(label, value)
        places.append(dot.get_xydata()[0])
    assert np.all(np.diff(places, axis=0) > 0)
    assert np.array_equal(curve.get_xydata(), line)
    assert all(np.abs(line - place).sum(axis=1).min() < 0.005 for place in places)


CORNERS = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])


@follows(5, 0, "read the count", "cross in the top right corner, and drag it to each")
def test_a_line_gets_about_half_of_the_ring_wrong_wherever_a_cross_is(page):
    counts = [wrong(page)]
    add(page, 1, 1.9 * CORNERS[0])
    for start, end in pairwise(1.9 * CORNERS):
        counts.append(wrong(page))
        page.drag(start, end)
    assert page.explorer.X[120:] == pytest.approx(1.9 * CORNERS[3:], abs=0.05)
    assert all(45 <= count <= 75 for count in [*counts, wrong(page)]), counts


@follows(5, 1, "to 0.9. Then lower it slowly to 0.2", "x0² to 3, then move", "x1² negative")
def test_the_circle_grows_vanishes_becomes_an_ellipse_and_opens(page):
    assert decisions_at(page, (1.5, 0)) == [1]
    page.type("threshold τ", 0.9)
    assert decisions_at(page, (1.5, 0), (1.9, 0)) == [0, 1]
    page.type("threshold τ", 0.2)
    assert "all of it is class 1" in page.readout
    page.press("Reset")
    page.type("w of x0²", 3)
    assert decisions_at(page, (0.8, 0), (-0.8, 0), (0, 0.8)) == [1, 1, 0]
    page.type("w of x0", 2)
    assert decisions_at(page, (0.5, 0), (-0.8, 0)) == [1, 0]
    page.type("w of x1²", -1)
    assert decisions_at(page, (-1.9, 0), (0, -2), (0, 0), (0, 2), (1.9, 0)) == [1, 0, 0, 0, 1]


@follows(5, 2, "two crosses in each of two opposite corners", "an island", "degree 6")
def test_degree_2_follows_the_corners_and_an_island_and_degree_6_is_sure_far_from_them(page):
    for corner, label in zip(CORNERS, [1, 0, 1, 0], strict=True):
        add(page, label, corner * (2.5, 2), corner * (2, 2.5))
    assert wrong(page) >= 2
    page.type("degree", 2)
    assert wrong(page) == 0
    page.press("Reset")
    add(page, 1, *0.4 * CORNERS)
    add(page, 0, *1.2 * CORNERS, (0, 1.6), (1.6, 0), (0, -1.6), (-1.6, 0))
    assert wrong(page) >= 2
    page.type("degree", 2)
    assert wrong(page) == 0
    page.type("degree", 6)
    assert np.all(np.abs(page.explorer.model.probability(2.9 * CORNERS) - 0.5) > 0.49)


@follows(6, 0, "to −3.5 and to −2.5", "double w and b", "cross deep into the blue")
def test_the_cost_tells_right_models_apart_and_one_wrong_cross_outweighs_the_rest(page):
    for b, cost in [(-3.5, 0.411), (-2.5, 0.375)]:
        page.type("bias b", b)
        assert f"0 of 6. Cost: {cost}" in page.readout
    page.press("Reset")
    assert "Cost: 0.367" in page.readout
    double_the_weights(page)
    assert "0 of 6. Cost: 0.189" in page.readout
    page.drag((2, 2), (0.3, 0.3))
    losses = logistic_loss(page.explorer.model.linear_score(page.explorer.X), page.explorer.y)
    assert losses[4] > losses.sum() / 2


def play(page):
    page.press("Play")
    while page.parts[page.part("Play")]["tickMs"]:
        page.send("act", part=f"{page.part('Play')} tick")


@follows(7, 0, "Step a few times, then Play", "negative w. The run goes back to step 0", "long")
def test_every_start_leads_to_the_star_in_steps_that_grow_shorter(page):
    explorer = page.explorer
    for _ in range(3):
        page.press("Step")
    assert explorer.step == 3
    play(page)
    assert explorer.step == 100
    page.click(-2, 2)
    assert explorer.step == 0
    assert explorer.model.probability([-1]) > explorer.model.probability([1])
    page.slide("step", 50, 100)
    assert explorer.model.w == pytest.approx(explorer.best.w, abs=0.5)
    lengths = np.hypot(*np.diff(explorer.path, axis=0).T)
    assert lengths[0] > 10 * lengths[-1]


@follows(7, 1, "rate to 0.01", "Set it to 3", "At 30 and at 100")
def test_descent_arrives_only_at_a_middle_rate(page):
    page.type("learning rate", 0.01)
    assert page.explorer.path[-1, 0] < 0.1 * page.explorer.best.w[0]
    page.type("learning rate", 3)
    assert re.search(r"From step \d\d on", page.readout)
    for rate in (30, 100):
        page.type("learning rate", rate)
        assert "The cost goes up" in page.readout
        assert "above the lowest cost" in page.readout
    assert "The path leaves the map" in page.readout


@follows(7, 2, "step slider to the end", "rate to 0.1")
def test_descent_on_the_raw_radius_arrives_at_no_rate(page):
    page.slide("step", 100)
    assert abs(page.explorer.model.b) < 0.1 * abs(page.explorer.best.b)
    page.type("learning rate", 0.1)
    assert "The cost goes up" in page.readout
    for rate in RATES:
        page.type("learning rate", rate)
        assert page.explorer.costs[-1] > 0.5


def both_costs(page):
    explorer = page.explorer
    sets = (explorer.X, explorer.y), explorer.held_out
    return [logistic_loss(explorer.model.linear_score(X), y).mean() for X, y in sets]


@follows(8, 0, "Raise the degree", "drag a cross from the lower edge of the circles into")
def test_degree_2_is_best_on_held_out_points_and_steadier_than_degree_6(page):
    found = []
    for degree in range(1, 7):
        page.type("degree", degree)
        found.append((wrong(page), *both_costs(page)))
        assert ("no weights are best" in page.readout) == (degree >= 4), page.readout
    errors, training, held = np.transpose(found)
    assert (errors[1], errors[5], held.argmin()) == (5, 2, 1)
    assert np.all(np.diff(training) < 1e-3)

    X, y = page.explorer.X, page.explorer.y
    edge = X[(y == 1) & (X[:, 1] > 4) & (X[:, 1] < 6) & (X[:, 0] < 125)]
    assert len(edge) >= 2
    for cross in edge:
        changed = {}
        for degree in (6, 2):
            page.type("degree", degree)
            changed[degree] = share_changed(page, partial(page.drag, cross, (110, 9)))
            page.press("Undo")
        assert changed[6] > 3 * changed[2] > 0, changed


@follows(8, 1, "Raise λ one step at a time", "all the way to 100")
def test_the_penalty_shrinks_the_weights_and_the_held_out_cost_falls_and_then_rises(page):
    found = []
    for stop in range(8):
        page.slide("penalty λ", stop)
        found.append((np.abs(page.explorer.model.w).max(), *both_costs(page)))
    largest, training, held = np.transpose(found)
    assert np.all(np.diff(largest) < 0)
    assert np.all(np.diff(training) > 0)
    assert np.sign(np.diff(held)).tolist() == [-1] * 4 + [1] * 3
    assert page.explorer.lambda_ == 100
    assert wrong(page) > 20


def test_the_learners_own_plot_writes_the_probability_of_a_click():
    run(3)[0]["clickable_plot"]()
    figure = plt.gcf()
    plt.close(figure)
    [ax] = figure.axes
    for pixel in [ax.transData.transform((2, 2)), (0, 0)]:  # the second is outside the axes
        click = MouseEvent("button_press_event", figure.canvas, *pixel, button=1)
        figure.canvas.callbacks.process(click.name, click)
    assert [text.get_text() for text in ax.texts] == ["0.73"]
