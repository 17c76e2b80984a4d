import json

import pytest

from labutils import progress
from labutils.work import journal


@pytest.fixture
def open_with_outputs(start, lesson, monkeypatch):
    """Start a kernel for a notebook that has these records in its outputs, and no work file."""

    def open_it(*records):
        notebook = json.loads(lesson.read_bytes())
        notebook["cells"][0]["outputs"] = [
            {"data": {journal.RECORD_TYPE: each}} for each in records
        ]
        lesson.write_text(json.dumps(notebook))
        kernel = start(lesson)
        kernel.enter(kernel.cell)
        monkeypatch.setattr(journal, "cell_id", lambda: kernel.cell)

    yield open_it
    journal._saved_records.cache_clear()


def record(serial, status, first):
    exercises = [{"name": "sum", "status": status, "mistakes": ["Count again."]}]
    predictions = [{"name": "coin", "options": ["a", "b"], "first": first}]
    return {
        "serial": serial,
        "lesson": "Week 1",
        "exercises": exercises,
        "predictions": predictions,
    }


def test_a_notebook_without_its_work_file_goes_on_from_its_newest_records(open_with_outputs):
    open_with_outputs(record(7, "correct", 1), record(3, "not correct yet", None))
    assert journal.checks("sum") == ("correct", ["Count again."])
    assert journal.choices("coin", ["a", "b"]) == (1, 1)
    journal.note_check("sum", "not correct yet", "")
    assert journal.records(None, [], [])["serial"] == 8


@pytest.mark.parametrize("own", [0, 1])
def test_a_choice_that_came_with_the_notebook_gives_way_to_the_learners_own(open_with_outputs, own):
    open_with_outputs(record(7, "correct", 1))
    for choice in own, 1 - own:
        journal.note_choice("coin", ["a", "b"], choice)
    assert journal.choices("coin", ["a", "b"]) == (own, 1 - own)


def test_records_that_make_no_sense_are_passed_over(open_with_outputs):
    open_with_outputs(3, None, {"serial": "x"}, record(1, ["odd"], 9), record(2, None, -1))
    assert journal.checks("sum") == ("not attempted yet", [])
    assert journal.choices("coin", ["a", "b"]) == (None, None)


def test_running_a_lesson_with_no_answer_leaves_no_work_to_keep(open_with_outputs, lesson):
    open_with_outputs(record(0, "not attempted yet", None))
    journal.note_check("sum", "not attempted yet", "")
    assert json.loads(lesson.with_name(".lesson.work.json").read_bytes())["work"] == {}


def test_progress_alone_after_a_restart_knows_its_lesson(open_with_outputs):
    open_with_outputs(record(0, "not attempted yet", None))
    assert progress().lesson == "Week 1"
