"""Each lesson asks before it shows, and ends with the learner's progress."""

import re

from labutils.exercises.catalog import LESSONS as CATALOG
from labutils.work.journal import RECORD_TYPE
from tests.notebooks.lessons import LESSONS, cells, every_lesson, read, source, text_output
from tests.notebooks.test_prose import numbers


def declarations(lesson):
    return list(CATALOG.values())[LESSONS.index(lesson)]


@every_lesson
def test_a_lesson_uses_what_is_declared_for_it_in_order(lesson):
    code = source(read(lesson), "code")
    exercises, predictions = ([item.name for item in items] for items in declarations(lesson))
    assert re.findall(r'exercise\("(\w+)"\)', code) == exercises
    assert re.findall(r'prediction\("(\w+)"\)', code) == predictions != []
    assert "**Predict" not in source(read(lesson), "markdown")


@every_lesson
def test_a_lesson_ends_with_progress_under_its_own_title_and_with_no_work_in_it(lesson):
    notebook = read(lesson)
    *_, told, last = notebook.cells
    assert last.source == "progress()"
    assert "your first choice in each prediction" in told.source
    records = last.outputs[0].data[RECORD_TYPE]
    number, title = re.match(r"# (\d+)\. (.*)", notebook.cells[0].source).groups()
    assert (records["lesson"], records["serial"]) == (f"{int(number):02} {title}", 0)


@every_lesson
def test_every_stored_prediction_has_its_answer_folded(lesson):
    asking = [cell for cell in cells(read(lesson), "code") if "prediction(" in cell.source]
    for cell, declared in zip(asking, declarations(lesson).predictions, strict=True):
        [output] = cell.outputs
        in_view, folded = output.data["text/html"].split("<details>")
        last_words = declared.explanation[-12:]
        assert last_words in folded
        assert last_words not in in_view + output.data["text/plain"]


@every_lesson
def test_a_folded_explanation_follows_each_experiment(lesson):
    def kind(cell):
        return "P" if cell.source.startswith("prediction(") else "E" * ("<details>" in cell.source)

    assert re.fullmatch("(P+E)+", "".join(map(kind, read(lesson).cells)))


@every_lesson
def test_every_decimal_and_percentage_in_an_answer_stands_in_the_lesson(lesson):
    notebook = read(lesson)
    known = numbers(f"{source(notebook, 'code')} {text_output(notebook)}")
    for declared in declarations(lesson).predictions:
        words = " ".join([declared.explanation, *(option.note for option in declared.options)])
        assert {number for number in numbers(words) if re.search("[.%]", number)} <= known
