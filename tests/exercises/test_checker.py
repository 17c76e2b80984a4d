"""Odd answers, and how messages look."""

import sys
import warnings

import numpy as np
import pytest

from labutils import exercise, sigmoid
from labutils.exercises import EXERCISES, NumberExercise


def stub(z):
    """Not written yet."""


def forgets_return(z):
    sigmoid(z)


def misspells(z):
    return 1 / (1 + np.epx(-z))


def recurses(z):
    return recurses(z)


def changes_z(z):
    z *= -1
    return 1 / (1 + np.exp(z))


def step_in_place(X, y, w, b, rate):
    errors = sigmoid(X @ w + b) - y
    w -= rate * X.T @ errors / len(y)
    return w, b - rate * errors.mean()


def raises_html(z):
    raise ValueError("<img src=x> `a` $1$")


class Unreadable:
    def __array__(self, *args, **kwargs):
        raise SystemExit

    def __repr__(self):
        raise RuntimeError


@pytest.mark.parametrize("answer", [..., stub, lambda z: ...])
def test_a_stub_is_not_attempted_yet(answer):
    assert exercise("sigmoid").check(answer).status == "not attempted yet"


def test_a_bug_with_only_a_comment_added_is_not_attempted_yet():
    def my_probability(x, w, b):
        # Is it the bias?
        return 1 / (1 + np.exp(-w * x + b))

    assert exercise("probability_bug").check(my_probability).status == "not attempted yet"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (forgets_return, "returns nothing"),
        (misspells, "your line: return 1 / (1 + np.epx(-z))"),
        (recurses, "calls itself"),
        (recurses, "your line: return recurses(z)"),
        (changes_z, "your line: z *= -1"),
        (lambda z: sys.exit(1), "SystemExit"),
        (lambda: 0.5, "takes 0 positional arguments"),
        (lambda z: 0.5, "Expected: the shape (3,). Yours: one number."),
        (lambda z: np.zeros((1000, 1000)), "an array with the shape (1000, 1000)"),
        (lambda z: sigmoid(z).astype(str), "only numbers"),
        (lambda z: sigmoid(z) + 1j, "only numbers"),
        (lambda z: (p for p in z), "`generator`"),
        (lambda z: [[1], [2, 3]], "only numbers"),
        (lambda z: Unreadable(), "`Unreadable`"),
        (lambda z: {}[object()], "KeyError: <object object>"),
        (0.5, "`.check(my_sigmoid)`"),
    ],
)
def test_an_odd_function_gets_a_plain_message(answer, words):
    result = exercise("sigmoid").check(answer)
    assert result.status == "not correct yet"
    assert words in result.message


def test_an_unnamed_mistake_shows_one_input_with_both_results():
    assert exercise("sigmoid").check(lambda z: z / 4).details.splitlines() == [
        "input:     z = [-2, 0, 1]",
        "expected:  [0.119203, 0.5, 0.731059]",
        "yours:     [-0.5, 0, 0.25]",
    ]


def test_a_changed_argument_is_named_and_does_not_reach_the_next_check():
    first = exercise("descent_step").check(step_in_place)
    assert "changes its argument `w`" in first.message
    assert "w = [0.5, -1]" in first.message
    assert exercise("descent_step").check(step_in_place) == first


def test_a_missing_part_of_the_result_is_described():
    message = exercise("gradient").check(lambda X, y, w, b: 0.1).message
    assert "Expected: the shape (2,), then one number. Yours: one number." in message


def test_warnings_stay_inside_the_check():
    def noisy(z):
        warnings.warn("careful", stacklevel=1)
        np.log(0)
        return sigmoid(z)

    with warnings.catch_warnings(action="error"), np.errstate(all="raise"):
        assert exercise("sigmoid").check(noisy).passed


def test_the_stop_button_still_works():
    def interrupted(z):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        exercise("sigmoid").check(interrupted)


@pytest.mark.parametrize(
    ("answer", "words"),
    [("2.3", "`str`"), ([2.3, 2.3], "one number"), (2.31, "close"), (7, "is not 7")],
)
def test_an_odd_number_gets_a_plain_message(answer, words):
    assert words in exercise("loss_by_hand").check(answer).message


@pytest.mark.parametrize("name", EXERCISES)
def test_no_exercise_raises_or_passes_on_the_wrong_kind_of_object(name):
    for answer in (None, "", [], {}, np, print, object, 10**400, Unreadable()):
        result = exercise(name).check(answer)
        assert result.status == "not correct yet"
        assert " at 0x" not in result.message


def test_the_learners_text_is_escaped():
    result = exercise("sigmoid").check(raises_html)
    assert "<img" not in result._repr_html_()
    assert "&lt;img src=x&gt; `a` $1$" in result._repr_html_()
    assert "<img src=x>" in repr(result)


def test_an_exercise_shows_its_task_and_latest_status_in_words():
    task = NumberExercise(
        name="sum", task="Is `1 < 2`?", solution_code="answer = 1", reason="Yes.", hints="Count."
    )
    for answer, status in [(..., "not attempted yet"), (0, "not correct yet"), (1, "correct")]:
        task.check(answer)
        assert repr(task) == f"Exercise: {status}. Is `1 < 2`?"
        assert f"{status}.</strong> Is <code>1 &lt; 2</code>?" in task._repr_html_()
    assert task.hint().text == "Count."


def test_a_hint_points_to_the_next_one_until_the_last():
    assert ".hint(2)" in exercise("sigmoid").hint().message
    assert "np.exp" in exercise("sigmoid").hint(2).message
    assert ".hint(" not in exercise("sigmoid").hint(9).message


def test_a_solution_comes_with_its_reason():
    message = exercise("circle_bias").solution().message
    assert "The score must be 0 there" in message
    assert "answer = " in message


@pytest.mark.parametrize(
    "answer", [..., 0.75, -9, [0, 1], np.ones(3), stub, Unreadable()], ids=lambda _: ""
)
def test_changing_only_the_word_check_gives_the_hint_or_the_solution(answer):
    task = exercise("sigmoid")
    assert task.hint(answer) == task.hint()
    assert task.solution(answer) == task.solution()


def test_an_empty_check_asks_for_the_answer_and_keeps_the_status():
    task = exercise("sigmoid")
    task.check(sigmoid)
    assert repr(task.check()) == (
        "Exercise: nothing to check. Give your answer: `.check(my_sigmoid)`."
    )
    assert task.status == "correct"


def test_idle_brackets_are_a_wrong_repair_and_not_the_starter():
    def my_probability(x, w, b):
        return 1 / (1 + np.exp((-w * x) + b))

    assert "still outside the minus" in exercise("probability_bug").check(my_probability).text


def test_a_number_with_too_few_decimals_is_named_as_rounded():
    assert "rounded" in exercise("odds_ratio").check(3.3).mistake
    assert exercise("odds_ratio").check(3.35).mistake == ""


def test_only_a_recognized_mistake_is_named_for_the_class_report():
    assert exercise("precision_by_hand").check(0.85).mistake.startswith("That is the accuracy.")
    assert exercise("sigmoid").check(forgets_return).mistake.startswith("Your function returns no")
    for answer in (0.123, 0.75, ..., "text"):
        assert exercise("precision_by_hand").check(answer).mistake == ""
    assert exercise("sigmoid").check(raises_html).mistake == ""
