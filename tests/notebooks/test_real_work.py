"""Lessons 9 and 12: their experiments, and lesson 12 on tables of every kind."""

import re

import numpy as np
import pandas as pd
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tests.model.oracles import mixed_table
from tests.notebooks.lessons import ROOT, cells, outputs, read, source, text_output
from tools.refresh_notebooks import execute

WORDS_AND_GAPS = ROOT / "notebooks" / "09_words_and_gaps.ipynb"
OWN_DATA = ROOT / "notebooks" / "12_your_own_data.ipynb"
PAGE = f"import sys; sys.path.append({str(ROOT)!r}); from tests.explorers.page import Page"


def cell_with(notebook, words):
    (cell,) = [cell for cell in cells(notebook, "code") if words in cell.source]
    return cell


def said_after(notebook, *steps):
    """Run a lesson and then these steps. Return the text that each step gives."""
    added = [new_code_cell(step) for step in steps]
    notebook.cells += [new_code_cell(PAGE), *added]
    execute(notebook)
    return [text_output(new_notebook(cells=[cell])) for cell in added]


def test_at_a_high_threshold_only_the_model_with_class_finds_survivors():
    notebook = read(WORDS_AND_GAPS)
    call = cell_with(notebook, "ThresholdExplorer(z_three").source
    step = 'e = {}\nPage(e).type("threshold τ", 0.8)\nprint(e.confusion.tp, e.confusion.fp)'
    said = said_after(notebook, step.format(call), step.format(call.replace("z_three", "z_two")))
    (found, wrong), without_class = (list(map(int, text.split())) for text in said)
    assert found > 150
    assert wrong < 15
    assert sum(without_class) < 10


def test_lesson_12s_experiments_work_and_only_its_hand_off_needs_scikit_learn():
    notebook = read(OWN_DATA)
    saving = re.search(r"1\. Click to add.*\n.*", source(notebook, "markdown"))[0]
    save, load, bring_back = [code for code in saving.split("`")[1::2] if "points" in code][:3]
    new_case = cell_with(notebook, "case = {\n").source
    notebook.cells = notebook.cells[: notebook.cells.index(cell_with(notebook, "from sklearn"))]
    points, grams, kilograms, emperor, imported = said_after(
        notebook,
        f"Page(explorer).click(5800, 20)\n{save}\n{load}\nback = {bring_back}\n"
        "print(len(back.y), np.allclose(back.model.w, explorer.model.w))",
        new_case,
        new_case.replace("4800", "4800 / 1000"),
        new_case.replace("Gentoo", "Emperor"),
        'print("sklearn" in sys.modules)',
    )
    assert points.split() == ["334", "True"]
    assert "CAUTION" not in grams
    assert "is female: 1\n" in kilograms
    assert "body mass (g): the training rows run from 2700 to 6300" in kilograms
    assert "decision:" in emperor
    assert "no training row has 'Emperor'" in emperor
    assert imported.strip() == "False"


def labeled(rows, **shape):
    frame, y = mixed_table(rows, **shape)
    return frame.assign(sick=np.where(y, "yes", "no"))


def bell_curves(rows, names, share_of_yes, gap):
    sick = np.arange(rows) < share_of_yes * rows
    X = np.random.default_rng(0).normal(size=(rows, len(names))) + gap * sick[:, None]
    return pd.DataFrame(X, columns=names).assign(sick=np.where(sick, "yes", "no"))


FEW, GIVEN_AWAY = "CAUTION: with so few", "CAUTION: it may give the answer away"
TABLES = {
    "only words": (labeled(400, numbers=0, categories=(2, 3, 5, 40)), []),
    "many gaps": (labeled(300, gaps=0.45), []),
    "many categories and no gaps": (labeled(400, categories=(60,), gaps=0), []),
    "23 rows": (labeled(23, numbers=2, categories=(2,), gaps=0), [FEW]),
    "rare positives": (bell_curves(1500, [f"column {i}" for i in range(30)], 0.01, 0.3), [FEW]),
    "one feature": (bell_curves(80, ["cost ($) in $"], 0.45, gap=1), []),
    "separable, with odd names": (
        bell_curves(200, ["<b>", "_x", "$a^{$"], 0.5, gap=9).assign(constant=7),
        [GIVEN_AWAY],
    ),
    "a column filled in afterward": (
        labeled(200).assign(ward=lambda table: table.sick.map({"yes": "north"})),
        [GIVEN_AWAY],
    ),
}


def on_another_file(path, label, positive):
    """Return lesson 12 after the learner has changed its one cell."""
    notebook = read(OWN_DATA)
    cell = cell_with(notebook, 'dataset_path("penguins")')
    changes = {'dataset_path("penguins")': str(path), '"sex"': label, '"female"': positive}
    for old, new in (changes | {"2, 1": (1, 500)}).items():
        cell.source = cell.source.replace(old, repr(new))
    return notebook


@pytest.mark.parametrize(("table", "cautions"), TABLES.values(), ids=TABLES)
def test_lesson_12_runs_on_another_file_after_one_cell_is_changed(table, cautions, tmp_path):
    table.to_csv(tmp_path / "mine.csv", sep=";", decimal=",", index=False)
    notebook = on_another_file(tmp_path / "mine.csv", "sick", "yes")
    execute(notebook)
    said = text_output(notebook)
    assert f".frame and .labels: {len(table):,} rows, {table.shape[1] - 1} column" in said
    assert [words for words in (FEW, GIVEN_AWAY) if words in said] == cautions
    assert "τ = 0.002" in said
    assert "probability that sick is yes: " in said
    assert "largest difference in a probability: 0.000" in said
    assert [output.text for output in outputs(notebook) if output.get("name") == "stderr"] == []


def test_a_learners_own_case_is_never_swapped_for_the_first_row(tmp_path):
    bell_curves(60, ["age", "dose"], 0.5, gap=1).to_csv(tmp_path / "mine.csv", index=False)
    notebook = on_another_file(tmp_path / "mine.csv", "sick", "yes")
    new_case = cell_with(notebook, "case = {\n")
    del notebook.cells[notebook.cells.index(new_case) :]
    whole, misspelled = (
        re.sub(r"\{\n.*?\n\}", case, new_case.source, count=1, flags=re.DOTALL)
        for case in ('{"Age": 2, "dose": 2}', '{"age": 2, "does": 2}')
    )
    caught = f"try: exec({misspelled!r})\nexcept ValueError as error: print(error)"
    answer, refusal = said_after(notebook, whole, caught)
    assert "decision: yes" in answer
    assert "first row" not in answer + refusal
    assert "no column 'dose'. They have 'age', 'does'" in refusal


@pytest.mark.parametrize("label", ["sex", "island"])
def test_the_penguin_gives_way_to_another_label_but_not_to_a_slip(label):
    notebook = read(OWN_DATA)
    reading = cell_with(notebook, "table = read_table")
    if label == "island":
        reading.source = reading.source.replace('"sex"', '"island"').replace('"female"', '"Dream"')
        reading.source = reading.source.replace("leave_out=[]", 'negative="Biscoe"')
    new_case = cell_with(notebook, "case = {\n")
    del notebook.cells[notebook.cells.index(new_case) :]
    slip = new_case.source.replace('"body mass (g)"', '"bodymass"')
    (said,) = said_after(notebook, f"try: exec({slip!r})\nexcept ValueError as error: print(error)")
    assert ("its first row" in said) == (label == "island")
    assert ("no column 'body mass (g)'" in said) == (label == "sex")
