"""The exercises that are answered in an explorer."""

import numpy as np
import pytest
from sklearn.model_selection import train_test_split

import labutils as lab
from labutils import exercise
from labutils.exercises import EXERCISES, ExplorerExercise

LABELS = [0, 0, 0, 1, 1, 1]
POINTS = [[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]]


def tumor_explorer():
    tumors = lab.load_dataset("breast_cancer", features=["area error", "worst concavity"])
    z = lab.fit_logistic(tumors.X, tumors.y).linear_score(tumors.X)
    return lab.ThresholdExplorer(z, tumors.y)


def descent_explorer():
    tumors = lab.load_dataset("breast_cancer", features=["mean radius"])
    return lab.DescentExplorer(lab.standardize(tumors.X), tumors.y)


def penalty_explorer():
    thyroid = lab.load_dataset("thyroid", features=["T3 uptake (%)", "thyroxine T4"])
    X, X_held, y, y_held = train_test_split(
        thyroid.X, thyroid.y, test_size=0.5, stratify=thyroid.y, random_state=0
    )
    return lab.BoundaryExplorer(X, y, degree=6, held_out=(X_held, y_held))


def launch_explorer():
    launches = lab.load_dataset("challenger")
    return lab.ResampleExplorer(launches.X, launches.y, 0, limits=(26, 90))


MAKERS = {
    "break_the_line": lambda: lab.FitExplorer(np.arange(6), LABELS, logistic=False),
    "place_the_curve": lambda: lab.SigmoidExplorer(),
    "swap_the_sides": lambda: lab.WeightsExplorer(POINTS, LABELS),
    "miss_no_tumor": tumor_explorer,
    "beat_the_line": lambda: lab.BoundaryExplorer(np.empty((0, 2)), []),
    "tune_the_rate": descent_explorer,
    "tame_degree_six": penalty_explorer,
    "doubt_the_cold": launch_explorer,
}


@pytest.fixture(scope="module")
def explorers():
    made = {name: make() for name, make in MAKERS.items()}
    yield made
    for explorer in made.values():
        explorer.close()


@pytest.fixture
def check(explorers):
    def check(name, points=(), **settings):
        explorer = explorers[name]
        explorer.reset()
        for point in points:
            explorer.add_point(*point)
        for setting, value in settings.items():
            setattr(explorer, setting, value)
        return exercise(name).check(explorer)

    return check


@pytest.mark.parametrize(
    "name", [name for name, task in EXERCISES.items() if isinstance(task, ExplorerExercise)]
)
def test_a_target_is_not_attempted_until_its_solution_hits_it(name, explorers, check):
    assert "not attempted yet" in check(name).message
    task, explorer = exercise(name), explorers[name]
    exec(task.solution_code, {"np": np, "sigmoid": lab.sigmoid, task.answer_name: explorer})
    assert task.check(explorer).passed, task.check(explorer)


@pytest.mark.parametrize("name", MAKERS)
def test_another_kind_of_explorer_is_refused_in_plain_words(name, explorers):
    for other in explorers.values():
        if type(other) is not type(explorers[name]):
            assert exercise(name).answer_name in exercise(name).check(other).message


CORNERS = [((a, b), 0) for a in (-2, 2) for b in (-2, 2)]
MIDDLE = [((a, b), 1) for a in (-0.5, 0.5) for b in (-0.5, 0.7)]
CROSS = [((a * r, b * r), int(a == b)) for a in (-1, 1) for b in (-1, 1) for r in (1, 2)]
HALVES = [((a, b), int(a > 0)) for a in (-2, -1, 1, 2) for b in (-1, 1)]


@pytest.mark.parametrize(
    ("name", "state", "words"),
    [
        ("break_the_line", {"points": [(10.6, 1)]}, "still finds all three"),
        ("break_the_line", {"points": [(18, 1)]}, "12 or less"),
        ("break_the_line", {"points": [(4.5, 1)]}, "must be larger"),
        ("break_the_line", {"points": [(11, 0)]}, "benign"),
        ("break_the_line", {"points": [(11, 1), (11, 1)]}, "added 2"),
        ("place_the_curve", {"w": 0}, "flat"),
        ("place_the_curve", {"b": -2}, "rises"),
        ("place_the_curve", {"w": -2, "b": 2}, "not the position"),
        ("place_the_curve", {"w": -5, "b": 9.9}, "x = 1.98"),
        ("swap_the_sides", {"w": (2, 2), "b": -6}, "still right"),
        ("swap_the_sides", {"w": (-1, -1)}, "get class 0"),
        ("swap_the_sides", {"w": (-1, -1), "b": 3.5}, "get 4 of"),
        ("miss_no_tumor", {"threshold": 0.9}, "higher threshold misses more"),
        ("miss_no_tumor", {"threshold": 0.06}, "still missed"),
        ("miss_no_tumor", {"threshold": 0.01}, "has fewer"),
        ("miss_no_tumor", {"shift": 3}, "back to 0"),
        ("beat_the_line", {"degree": 2}, "at least 4"),
        ("beat_the_line", {"points": HALVES, "degree": 2}, "8 of your 8"),
        ("beat_the_line", {"points": CORNERS + MIDDLE, "degree": 3}, "degree to 2"),
        ("beat_the_line", {"points": [*CORNERS, *MIDDLE, ((2, 2), 1)], "degree": 2}, "still gets"),
        ("tune_the_rate", {"rate": 3}, "higher learning rate"),
        ("tune_the_rate", {"rate": 30}, "lower learning rate"),
        ("tune_the_rate", {"rate": 100}, "lower learning rate"),
        ("tune_the_rate", {"start": (3.6, -0.6)}, "Start from"),
        ("tame_degree_six", {"lambda_": 1}, "underfits"),
        ("tame_degree_six", {"lambda_": 0.001}, "overfits"),
        ("tame_degree_six", {"degree": 2}, "Keep the degree"),
        ("tame_degree_six", {"points": [((110, 10), 0)], "lambda_": 0.1}, "were changed"),
    ],
)
def test_a_missed_target_says_why(name, state, words, check):
    result = check(name, **state)
    assert not result.passed
    assert words in result.message


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("break_the_line", {"points": [(10.7, 1)]}),
        ("place_the_curve", {"w": -0.3, "b": 0.6}),
        ("swap_the_sides", {"w": (-2, -1.75), "b": 5}),
        ("beat_the_line", {"points": CROSS, "degree": 2}),
        ("tame_degree_six", {"lambda_": 0.08}),
    ],
)
def test_another_way_to_the_target_passes(name, state, check):
    assert check(name, **state).passed


def test_removing_one_of_the_six_tumors_does_not_break_the_line(explorers, check):
    check("break_the_line", points=[(12, 1)])
    explorers["break_the_line"].remove_point(4)
    assert "keep all six" in exercise("break_the_line").check(explorers["break_the_line"]).message


def test_one_threshold_inside_the_slider_misses_no_tumor_with_the_fewest_alarms(check):
    steps = [k / 100 for k in range(1, 100)]
    assert [step for step in steps if check("miss_no_tumor", threshold=step).passed] == [0.05]


def test_one_of_the_offered_rates_is_fast_enough(check):
    rates = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100]
    assert [rate for rate in rates if check("tune_the_rate", rate=rate).passed] == [10]
