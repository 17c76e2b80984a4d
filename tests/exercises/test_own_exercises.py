"""A teacher's own exercise is checked when it is declared."""

import subprocess
import sys

import pytest

from labutils import SigmoidExplorer
from labutils.exercises import ExplorerExercise, FunctionExercise, NumberExercise

WORDS = {"name": "mine", "task": "Do it.", "reason": "Because.", "hints": "Look."}


def test_a_solution_may_use_any_name_of_labutils():
    code = "def my_errors(y, predicted):\n    return confusion_matrix(y, predicted).errors"
    errors = FunctionExercise(**WORDS, solution_code=code, inputs=[([0, 1, 1], [1, 1, 0])])
    assert errors.check(lambda y, predicted: sum(y != predicted)).passed
    code = "import math\nanswer = [logit(0.5), labutils.sigmoid(0), math.pi]"
    assert NumberExercise(**WORDS, solution_code=code).check([0, 0.5, 3.14159265]).passed


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return x / two", "uses two"),
        ("return x if len(x) else nothing", "uses nothing"),
        ("return x +", "not Python"),
        ("return x[1]", r"for x = \[3\], its solution fails. IndexError"),
        ("print(x)", "does not return numbers"),
        ("x += 1; return x", "changes an argument"),
        ("return np.random.default_rng().random()", "another result each time"),
    ],
)
def test_a_broken_function_is_refused_with_its_cause(body, cause):
    with pytest.raises(ValueError, match=f"'mine' cannot be used: .*{cause}"):
        FunctionExercise(
            **WORDS, solution_code=f"def f(x):\n    {body}", inputs=[([1, 2],)], edges=[([3],)]
        )


@pytest.mark.parametrize(
    ("code", "cause"),
    [("result = 1", "does not define answer"), ("answer = 'a'", "numbers"), ("1 / 0", "ZeroDiv")],
)
def test_a_broken_number_is_refused_with_its_cause(code, cause):
    with pytest.raises(ValueError, match=cause):
        NumberExercise(**WORDS, solution_code=code)


def flat_curve(code):
    def fault(curve):
        return f"The slope is {curve.w}." if curve.w else None

    return ExplorerExercise(
        **WORDS, answer_name="curve", solution_code=code, reads=["w"], fault=fault
    )


def test_an_explorers_solution_may_use_no_unknown_name():
    with pytest.raises(ValueError, match="uses curv"):
        flat_curve("curv.w = 0")


def test_a_target_needs_no_starting_position_and_its_plain_words_are_not_counted():
    task, curve = flat_curve("curve.w = logit(0.5)"), SigmoidExplorer()
    assert task.check(curve).status == "not attempted yet"
    curve.w = 2
    assert (task.check(curve).status, task.check(curve).mistake) == ("not correct yet", "")
    curve.w = 0
    assert task.check(curve).passed
    curve.close()


def test_a_repair_in_a_helper_counts_as_an_attempt():
    code = "def half(x):\n    return x / {}\n\ndef f(x):\n    return half(x) + 1"
    task = FunctionExercise(
        **WORDS, solution_code=code.format(2), starter=code.format(3), inputs=[(6,)]
    )
    for divisor, status in [(3, "not attempted yet"), (4, "not correct yet"), (2, "correct")]:
        names = {}
        exec(code.format(divisor), names)
        assert task.check(names["f"]).status == status


def test_the_courses_own_exercises_load_no_large_library():
    script = "import sys, labutils.exercises; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"matplotlib", "pandas", "sklearn", "scipy"} & set(run.stdout.split())
