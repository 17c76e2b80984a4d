"""Predictions, progress, and the records that their outputs carry."""

import json

import pytest
from IPython.core.formatters import DisplayFormatter
from nbformat.v4 import new_code_cell, new_notebook

from labutils import exercise, prediction, progress
from labutils.exercises import NumberExercise, Option, Prediction
from labutils.exercises.catalog import LESSONS
from labutils.work.journal import RECORD_TYPE
from tools.refresh_notebooks import execute

PREDICTIONS = [item for lesson in LESSONS.values() for item in lesson.predictions]


def coin(**changes):
    options = [Option("Heads", "It has no memory."), Option("Either", happens=True), "Tails"]
    fields = {"name": "coin", "question": "What next?", "explanation": "It is fair."}
    return Prediction(**(fields | {"options": options} | changes))


def sum_exercise(**changes):
    fields = {"name": "sum", "task": "1 + 1?", "solution_code": "answer = 2", "reason": "Count."}
    return NumberExercise(hints="Count.", **(fields | changes))


def records_of(feedback):
    return DisplayFormatter().format(feedback)[0].get(RECORD_TYPE)


def run(*sources):
    """Return the data of each cell's first output, after all the cells have run."""
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    execute(notebook)
    return [cell.outputs[0].data for cell in notebook.cells if cell.outputs]


def test_the_course_gives_each_prediction_its_own_name_and_each_wrong_option_a_word():
    assert len({item.name for item in PREDICTIONS}) == len(PREDICTIONS)
    assert all(bool(o.note) != o.happens for item in PREDICTIONS for o in item.options)


def test_the_first_choice_stays_when_the_learner_changes_their_mind():
    question = coin()
    assert (question.first, question.latest) == (None, None)
    for number in 0, 2, 1:
        question.choose(number)
    assert (question.first, question.latest) == (0, 1)


def test_a_choice_follows_its_words_when_the_options_are_edited():
    coin().choose(2)
    assert coin(options=["Tails", Option("Either", happens=True)]).first == 0
    assert coin(options=["Heads", Option("Either", happens=True), "Its edge"]).first is None


@pytest.mark.parametrize("number", [-1, 3, "Heads", None])
def test_a_choice_that_is_no_option_is_refused(number):
    with pytest.raises(ValueError, match="from 0 to 2"):
        coin().choose(number)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([Option("a", happens=True)], "two to four"),
        ([Option("a", happens=True), *"bcde"], "two to four"),
        ([Option("a", happens=True), "a"], "all different"),
        (["a", "b"], "exactly one"),
        ([Option("a", happens=True), Option("b", happens=True)], "exactly one"),
        ([1, 2], "an Option or a string"),
    ],
)
def test_a_declaration_that_cannot_be_used_is_refused_and_not_listed(options, cause):
    with pytest.raises(ValueError, match=cause):
        coin(options=options)
    with pytest.raises(ValueError, match=r"no prediction 'coin'.*far_tumor"):
        prediction("coin")


def test_a_check_carries_its_status_and_each_mistake_met_once():
    results = [records_of(exercise("line_crossing").check(answer)) for answer in (4, 2, 4, 99, 6)]
    assert [result["serial"] for result in results] == [1, 2, 2, 2, 3]
    mistakes = [exercise("line_crossing").mistakes[number].message for number in (1, 0)]
    assert results[-1] == {
        "version": 1,
        "lesson": "01 Classification",
        "serial": 3,
        "exercises": [{"name": "line_crossing", "status": "correct", "mistakes": mistakes}],
        "predictions": [],
    }
    assert results[0]["exercises"][0]["status"] == "not correct yet"


def test_hints_and_solutions_carry_no_record():
    assert records_of(exercise("sigmoid").hint()) is None
    assert records_of(exercise("sigmoid").solution()) is None


def test_progress_lists_the_whole_lesson_when_only_a_part_has_run():
    exercise("line_crossing").check(6)
    assert progress().lesson == "01 Classification"
    assert progress().exercises == LESSONS["01 Classification"].exercises
    assert "1 of 3 correct" in repr(progress())


def test_progress_tells_what_happens_only_after_a_choice_and_then_names_the_misconception():
    question = prediction("far_tumor")
    assert "moves right" not in repr(progress())
    question.choose(2)
    assert "It stays | It moves right. A correct, easy example can still hurt" in repr(progress())


def test_progress_before_anything_has_run_says_what_to_do():
    assert "Run the lesson's cells" in repr(progress())


def test_a_teachers_items_are_found_by_name_and_join_the_lesson_that_they_are_in():
    task, question = sum_exercise(), coin()
    assert (exercise("sum"), prediction("coin")) == (task, question)
    prediction("far_tumor")
    assert (len(progress().exercises), len(progress().predictions)) == (4, 2)
    assert records_of(task.check(2))["lesson"] is None


def test_a_teachers_lesson_lists_its_own_items_and_those_that_it_borrows():
    for name, title in [("a", "Week 1"), ("b", "Week 1"), ("c", "Week 2")]:
        sum_exercise(name=name, lesson=title)
    for name in "a", "sigmoid", "probability_bug":
        exercise(name)
    assert progress().lesson == "Week 1"
    assert {task.name for task in progress().exercises} == {"a", "b", "sigmoid", "probability_bug"}


def test_a_declaration_that_is_run_again_replaces_itself_and_one_that_fails_does_not():
    sum_exercise().check(2)
    again = sum_exercise()
    with pytest.raises(ValueError, match="cannot be used"):
        sum_exercise(solution_code="answer = 'two'")
    assert progress().exercises == [again]
    assert again.status == "correct"


def test_outputs_that_are_already_shown_follow_later_choices_and_checks():
    asked, summary, _ = run(
        "from labutils import *",
        "prediction('far_tumor')",
        "progress()",
        "prediction('far_tumor').choose(0)\nexercise('line_crossing').check(6)",
    )
    assert asked[RECORD_TYPE]["predictions"] == summary[RECORD_TYPE]["predictions"]
    assert summary[RECORD_TYPE]["predictions"] == [
        {
            "name": "far_tumor",
            "question": prediction("far_tumor").question,
            "options": ["It moves left", "It moves right", "It stays"],
            "happened": 1,
            "first": 0,
        }
    ]
    assert (asked[RECORD_TYPE]["serial"], summary[RECORD_TYPE]["serial"]) == (1, 2)
    assert "(x) It moves left" in asked["text/plain"]
    assert "1 of 3 correct" in summary["text/html"]


def test_a_teachers_words_stay_text():
    words = json.dumps("<i>$5 and $6")
    outputs = run(
        f"from labutils import *\nfrom labutils.exercises import Option, Prediction\nw = {words}",
        "options = [Option(w, w), Option(w + '!', happens=True)]\n"
        "Prediction(name=w, question=w, options=options, explanation=w, lesson=w)",
        "prediction(w).choose(0)\nprogress()",
    )
    assert len(outputs) == 2
    for output in outputs:
        assert "&lt;i&gt;$5" in output["text/html"]
        assert "<i>" not in output["text/html"]
        assert "mathjax_ignore" in output["text/html"]
