"""Every explorer exercise against random states, with the target worked out another way."""

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.metrics import log_loss

import labutils as lab
from labutils import exercise
from tests.exercises.test_targets import LABELS, MAKERS, POINTS


def pick(rng, *options):
    return options[rng.integers(len(options))]


def shake_line(rng, explorer):
    for _ in range(pick(rng, 0, 1, 1, 1, 1, 2)):
        explorer.add_point(rng.uniform(pick(rng, 3, 10), 13), pick(rng, 0, 1, 1, 1))
    if rng.random() < 0.15:
        explorer.move_point(0, 0.5)
    explorer.change(threshold=pick(rng, 0.5, 0.5, 0.3, 0.6), logistic=rng.random() < 0.1)


def line_is_broken(e):
    if e.logistic or list(e.x[:6]) != list(range(6)) or len(e.x) != 7:
        return False
    height = np.polyval(np.polyfit(e.x, e.y, 1), 3)
    return e.y[6] == 1 and 5 < e.x[6] <= 12 and height < e.threshold


def shake_curve(rng, explorer):
    w = rng.integers(-50, 20) / 10
    explorer.change(w=w, b=pick(rng, -2 * w, rng.integers(-100, 100) / 10))


def curve_is_placed(e):
    return e.model.probability(1.995) > 0.5 > e.model.probability(2.005)


def shake_sides(rng, explorer):
    for row in rng.integers(6, size=pick(rng, 0, 1, 1, 2)):
        explorer.move_point(row, rng.uniform(0.5, 2.5, 2))
    if rng.random() < 0.15:
        explorer.remove_point(0)
    explorer.change(w=pick(rng, (-1, -1), (-1, -1), (-2, -1), (1, 1)), b=pick(rng, 3, 3, 3.5, -3))
    explorer.threshold = pick(rng, 0.5, 0.5, 0.8)


def sides_are_swapped(e):
    p = 1 / (1 + np.exp(-e.X @ e.w - e.b))
    return len(e.y) == 6 and ((p >= e.threshold) != e.y).all()


def shake_threshold(rng, explorer):
    threshold = pick(rng, rng.integers(3, 8), rng.integers(1, 100)) / 100
    explorer.change(threshold=threshold, shift=pick(rng, 0, 0, 0, -1))


def no_tumor_is_missed(e):
    p = 1 / (1 + np.exp(-e.z))
    highest = np.floor(100 * p[e.y == 1].min()) / 100
    return e.shift == 0 and np.array_equal(p >= e.threshold, p >= highest)


def shake_shape(rng, explorer):
    noise = pick(rng, 0, 0, 0.3)
    for point in rng.uniform(-1, 1, (pick(rng, 0, 6, 14, 14, 14), 2)):
        explorer.add_point(point, int((np.hypot(*point) < 0.75) != (rng.random() < noise)))
    explorer.change(degree=pick(rng, 1, 2, 2, 2, 3), lambda_=pick(rng, 0, 0, 0, 10))
    explorer.threshold = pick(rng, 0.5, 0.5, 0.9)


def line_is_beaten(e):
    def errors_on_screen(degree):
        e.degree = degree
        return np.sum(e.model.predict(e.X, e.threshold) != e.y)

    enough = min(np.sum(e.y == 0), np.sum(e.y == 1)) >= 4
    return enough and e.degree == 2 and errors_on_screen(1) >= 2 and errors_on_screen(2) == 0


def shake_rate(rng, explorer):
    rate = pick(rng, 10 ** rng.uniform(-3, 2), rng.uniform(5, 30))
    explorer.change(rate=rate, start=pick(rng, (0, 0), (0, 0), (0, 0), (3, -1)))


def rate_is_tuned(e):
    lowest = log_loss(e.y, e.best.probability(e.x))
    return tuple(e.start) == (0, 0) and min(e.costs[:11]) - lowest <= 0.001


def shake_penalty(rng, explorer):
    if rng.random() < 0.15:
        explorer.remove_point(0)
    explorer.change(lambda_=10 ** rng.uniform(-2.5, 0.5), degree=pick(rng, 6, 6, 6, 6, 2))


def curve_is_tamed(e):
    X, y = e.held_out
    return e.degree == 6 and not e.points_edited and log_loss(y, e.model.probability(X)) < 0.15


def shake_launches(rng, explorer):
    for _ in range(pick(rng, 1, 1, 1, 2)):
        explorer.add_point(rng.uniform(26, 90), pick(rng, 0, 1))
    if rng.random() < 0.1:
        explorer.remove_point(0)


def cold_is_in_doubt(e):
    low, high = sm.Logit(e.y, sm.add_constant(e.x)).fit(disp=0).conf_int()[1]
    return e.x[:-1].tolist() == e.history.start.x.tolist() and low <= 0 <= high


TARGETS = {
    "break_the_line": (shake_line, line_is_broken),
    "place_the_curve": (shake_curve, curve_is_placed),
    "swap_the_sides": (shake_sides, sides_are_swapped),
    "miss_no_tumor": (shake_threshold, no_tumor_is_missed),
    "beat_the_line": (shake_shape, line_is_beaten),
    "tune_the_rate": (shake_rate, rate_is_tuned),
    "tame_degree_six": (shake_penalty, curve_is_tamed),
    "doubt_the_cold": (shake_launches, cold_is_in_doubt),
}


def random_screens(name, count):
    rng, explorer = np.random.default_rng(0), MAKERS[name]()
    for _ in range(count):
        explorer.reset()
        TARGETS[name][0](rng, explorer)
        yield explorer
    explorer.close()


def solve(name, explorer):
    task = exercise(name)
    exec(task.solution_code, {"np": np, "sigmoid": lab.sigmoid, task.answer_name: explorer})
    return task.check(explorer)


@pytest.mark.parametrize("name", MAKERS)
def test_a_random_screen_passes_exactly_when_it_shows_the_target(name):
    verdicts, mistakes = set(), set()
    for explorer in random_screens(name, 80):
        result = exercise(name).check(explorer)
        assert (result.status == "not attempted yet") == (not explorer.touched)
        assert "could not be read" not in result.text
        assert result.passed == TARGETS[name][1](explorer), result
        assert result.mistake in result.text
        verdicts.add(result.passed)
        mistakes.add(result.mistake)
    assert verdicts == {True, False}
    assert 2 < len(mistakes) < 9  # a learner's own numbers would make many more


@pytest.mark.parametrize("name", MAKERS)
def test_the_printed_solution_passes_from_any_state(name):
    for explorer in random_screens(name, 12):
        assert solve(name, explorer).passed


@pytest.mark.parametrize(
    ("name", "setting", "values", "down"),
    [
        ("tame_degree_six", "lambda_", [0.3, *np.geomspace(1e-5, 100, 30)], "Lower λ"),
        ("tune_the_rate", "rate", np.geomspace(0.001, 1000, 100), "lower learning rate"),
        ("miss_no_tumor", "threshold", np.arange(1, 100, 2) / 100, "Lower"),
    ],
)
def test_advice_always_points_toward_the_target(name, setting, values, down):
    explorer = MAKERS[name]()
    solve(name, explorer)
    target = getattr(explorer, setting)
    for value in values:
        setattr(explorer, setting, value)
        result = exercise(name).check(explorer)
        if result.status == "not correct yet":
            assert (down in result.text) == (value > target), (value, result)
    explorer.close()


def made_again(name, **arguments):
    """Return the lesson's explorer, with more arguments typed into its call."""
    e = MAKERS[name]()
    e.close()
    if name == "tune_the_rate":
        return lab.DescentExplorer(e.x, e.y, **arguments)
    if name == "tame_degree_six":
        return lab.BoundaryExplorer(e.X, e.y, held_out=e.held_out, **{"degree": 6, **arguments})
    if name == "swap_the_sides":
        return lab.WeightsExplorer(POINTS, LABELS, **arguments)
    if name == "break_the_line":
        return lab.FitExplorer(**arguments)
    return lab.BoundaryExplorer(limits=(-3, 3, -3, 3), **arguments)


@pytest.mark.parametrize(
    ("name", "arguments", "passes"),
    [
        ("tune_the_rate", {"rate": 10}, True),
        ("tune_the_rate", {"rate": 3, "start": (1, 1)}, False),
        ("tame_degree_six", {"lambda_": 0.1}, True),
        ("tame_degree_six", {"degree": 3}, False),
        ("swap_the_sides", {"w": (-1, -1), "b": 3}, True),
        ("swap_the_sides", {"b": 3}, False),
        ("break_the_line", {"x": [*range(6), 12], "y": [*LABELS, 1], "logistic": False}, True),
        ("break_the_line", {"x": [*range(6), 7], "y": [*LABELS, 1]}, False),
        ("beat_the_line", {"X": POINTS, "y": LABELS, "lambda_": 10}, False),
    ],
)
def test_an_answer_typed_into_the_explorers_call_is_judged(name, arguments, passes):
    explorer = made_again(name, **arguments)
    assert exercise(name).check(explorer).status == ("correct" if passes else "not correct yet")
    assert solve(name, explorer).passed
    explorer.close()


def test_the_lessons_starting_position_is_not_attempted_however_it_was_reached():
    explorer = made_again("tune_the_rate", rate=10)
    explorer.rate = 1
    assert exercise("tune_the_rate").check(explorer).status == "not attempted yet"
    explorer.close()
