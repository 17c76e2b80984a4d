"""The lessons, as stored, read well with no kernel. `python run.py refresh` stores them so."""

import re

import nbformat

from labutils.exercises.catalog import TITLES
from tests.notebooks.lessons import LESSONS, cells, every_lesson, outputs, read, source, text_output

ABSOLUTE_PATH = re.compile(
    r"(?<![\w./])/(?:home|Users|root|tmp|usr|var|opt|private|work)/\S+"
    r"|\b[A-Z]:\\+\w+\\\S+"
    r"|\S*site-packages\S*"
)


def links(lesson):
    """Return the files that a lesson links to, leaving out the web and its own headings."""
    targets = re.findall(r"\]\(([^)\s]+)\)", source(read(lesson), "markdown"))
    return {target.partition("#")[0] for target in targets if ":" not in target} - {""}


def test_each_lesson_of_the_catalog_has_one_notebook():
    assert [lesson.name[:3] for lesson in LESSONS] == [f"{title[:2]}_" for title in TITLES]


@every_lesson
def test_a_lesson_is_a_valid_notebook_for_the_default_kernel(lesson):
    nbformat.validate(read(lesson))
    assert read(lesson).metadata.kernelspec.name == "python3"


@every_lesson
def test_a_lesson_begins_by_choosing_the_widget_backend(lesson):
    assert cells(read(lesson), "code")[0].source.startswith("%matplotlib widget")


@every_lesson
def test_a_lesson_was_run_once_from_top_to_bottom(lesson):
    counts = [cell.execution_count for cell in cells(read(lesson), "code")]
    assert counts == list(range(1, len(counts) + 1))


@every_lesson
def test_a_lesson_holds_no_dead_widgets(lesson):
    assert "widgets" not in read(lesson).metadata
    for output in outputs(read(lesson)):
        bundle = output.get("data", {})
        assert "application/vnd.jupyter.widget-view+json" not in bundle
        assert "jupyter-widgets widget-label" not in bundle.get("text/html", "")


@every_lesson
def test_a_lesson_shows_no_error_or_warning(lesson):
    for output in outputs(read(lesson)):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"


@every_lesson
def test_a_lesson_shows_no_path_from_its_authors_machine(lesson):
    notebook = read(lesson)
    assert not ABSOLUTE_PATH.findall(f"{source(notebook, 'code')}\n{text_output(notebook)}")


@every_lesson
def test_a_lesson_links_only_to_files_that_the_learner_is_given(lesson):
    assert links(lesson) <= {other.name for other in LESSONS}


@every_lesson
def test_every_lesson_but_the_last_links_to_the_next(lesson):
    following = LESSONS[LESSONS.index(lesson) + 1 :][:1]
    assert {other.name for other in following} <= links(lesson)
