import pytest

from labutils.commands.report.tally import course_exercises
from tests.report.hand_ins import (
    GOOD,
    LESSON,
    RIGHT,
    UNTOUCHED,
    WRONG,
    exercise,
    notebook,
    prediction,
    record,
)

IN_LESSON = course_exercises()[LESSON]


def own(*items, lesson="Week 3"):
    return notebook(record(*items, lesson=lesson))


def scores(results):
    return [(int(row["correct"]), int(row["out_of"])) for row in results.rows]


def test_a_half_run_lesson_is_marked_out_of_all_its_exercises(report):
    [row] = report({"a.ipynb": GOOD}).rows
    assert list(row) == ["file", "lesson", "correct", "out_of", *IN_LESSON]
    assert list(row.values())[:4] == ["a.ipynb", LESSON, "1", str(len(IN_LESSON))]
    assert (row["pick_class"], row["line_crossing"]) == (RIGHT, UNTOUCHED)


def test_a_notebook_with_only_a_prediction_has_a_mark_of_zero(report):
    assert scores(report({"a.ipynb": notebook(record(prediction(0)))})) == [(0, len(IN_LESSON))]


@pytest.mark.parametrize(
    ("serials", "status"), [((10, 9), RIGHT), ((9, 10), WRONG), ((9, 9), WRONG)]
)
def test_the_highest_serial_wins_and_then_the_later_output(report, serials, status):
    first = record(exercise(status=RIGHT), serial=serials[0])
    second = record(exercise(status=WRONG), serial=serials[1])
    assert report({"a.ipynb": notebook(first, second)}).rows[0]["pick_class"] == status


def test_mixed_lessons_each_get_a_section_and_leave_the_others_columns_empty(report):
    results = report({"a.ipynb": own(exercise("slope")), "b.ipynb": GOOD})
    assert [(row["slope"], row["pick_class"]) for row in results.rows] == [(RIGHT, ""), ("", RIGHT)]
    assert results.texts("h2") == [f"{LESSON} 1 notebook", "Week 3 1 notebook"]


def test_a_teachers_lesson_is_marked_out_of_what_most_of_the_class_holds(report):
    a, b, invented = exercise("a"), exercise("b", WRONG), exercise("invented", WRONG)
    files = {"1.ipynb": own(a, b), "2.ipynb": own(a, b, invented), "3.ipynb": own(a)}
    assert scores(report(files)) == [(1, 2), (1, 3), (1, 2)]


def test_a_teachers_exercise_in_a_lesson_of_the_course_counts_with_it(report):
    added = notebook(record(exercise()), record(exercise("extra"), lesson=None))
    results = report({"a.ipynb": added, "b.ipynb": GOOD})
    assert scores(results) == [(2, len(IN_LESSON) + 1), (1, len(IN_LESSON) + 1)]
    assert results.texts("h2") == [f"{LESSON} 2 notebooks"]


def test_notebooks_with_no_title_are_not_marked_out_of_each_others_exercises(report):
    results = report({f"{name}.ipynb": own(exercise(name), lesson=None) for name in "ab"})
    assert scores(results) == [(1, 1), (1, 1)]


def test_two_lessons_in_one_notebook_make_one_row_and_two_sections(report):
    both = notebook(record(exercise("a"), lesson="A"), record(*map(exercise, "bc"), lesson="B"))
    results = report({"a.ipynb": both})
    assert (results.rows[0]["lesson"], scores(results)) == ("B", [(3, 3)])
    assert results.texts("h2") == ["A 1 notebook", "B 1 notebook"]


def test_an_exercise_named_like_a_column_does_not_hide_it(report):
    [row] = report({"a.ipynb": own(exercise("correct", WRONG))}).rows
    assert (row["correct"], row["correct (exercise)"]) == ("0", WRONG)


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "007", "1-2", "1e5"])
def test_a_name_is_not_a_formula_or_a_number_in_the_spreadsheet(report, name):
    [row] = report({name: own(exercise(name), lesson=name)}).rows
    assert (row["file"], row["lesson"], row[f"'{name}"]) == (f"'{name}", f"'{name}", RIGHT)


def test_the_charts_count_statuses_mistakes_and_first_choices(report):
    work = [
        (exercise("a", RIGHT, "Rare.", "Common.", "Rare."), exercise("b", WRONG), prediction(0)),
        (exercise("a", WRONG, "Common."), exercise("b", WRONG), prediction(0)),
        (exercise("a"), prediction(1)),
        (exercise("a"), prediction(None)),
    ]
    results = report({f"{n}.ipynb": own(*items) for n, items in enumerate(work)})
    assert [bar["aria-label"] for bar in results.page.select(".stack b")] == [
        f"3 {RIGHT}",
        f"1 {WRONG}",
        f"2 {WRONG}",
        f"2 {UNTOUCHED}",
    ]
    assert "Most often at b : 2 notebooks" in results.texts("article")[0]
    assert results.texts(".mistakes li") == ["a: Common. 2", "a: Rare. 1"]
    assert results.texts(".option") == ["left 2", "right ✓ what happened 1", "stay 0"]
    widths = [bar["style"].removeprefix("width: ") for bar in results.page.select(".track div")]
    assert widths == ["50.0%", "25.0%", "66.7%", "33.3%", "0.0%"]


def test_votes_on_different_options_are_not_added_up(report):
    turned = prediction(0, options=["right", "left"], happened=0)
    results = report({"a.ipynb": own(prediction(0)), "b.ipynb": own(turned)})
    assert results.texts(".prediction b") == ["1", "0", "0", "1", "0"]


@pytest.mark.parametrize(
    ("first", "again", "other"),
    [
        ("learner1_501_901_a.ipynb", "learner1_LATE_501_950_a-1.ipynb", "learner1_502_902_a.ipynb"),
        tuple(f"learner 1_{end}" for end in (
            "7_assignsubmission_file/a.ipynb",
            "7_assignsubmission_file/b.ipynb",
            "8_assignsubmission_file/a.ipynb",
        )),
    ],
)  # fmt: skip
def test_a_resubmission_keeps_its_row_and_is_pointed_out(report, first, again, other):
    another_lesson = first.replace("a.ipynb", "c.ipynb")
    results = report({first: GOOD, again: GOOD, other: GOOD, another_lesson: own(exercise("a"))})
    assert len(results.rows) == 4
    assert set(results.reasons) == {first, again}
