"""No lesson prints the answer to one of its own exercises, even under other names."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from labutils import exercise
from labutils.exercises import FunctionExercise, NumberExercise
from labutils.exercises.solution import run
from tests.notebooks.lessons import cells, every_lesson, read, source, text_output
from tests.notebooks.test_prose import numbers

OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call, ast.Subscript)


def expressions(code):
    try:
        tree = ast.parse(re.sub(r"(?m)^%.*", "", code))
    except SyntaxError:  # words in backticks need not be Python
        return []
    return [node for node in ast.walk(tree) if isinstance(node, OPERATIONS)]


def computed(code):
    """Return what each line of the code works out."""
    lines = [
        node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Assign | ast.Return)
    ]
    values = [part for line in lines for part in getattr(line.value, "elts", [line.value])]
    return [value for value in values if isinstance(value, OPERATIONS)]


def fits(pattern, node, names):
    """Whether the node is the pattern, with some one expression in place of each name."""
    if isinstance(pattern, ast.Name):
        return names.setdefault(pattern.id, ast.dump(node)) == ast.dump(node)
    if type(pattern) is not type(node):
        return False
    if isinstance(pattern, ast.Call) and isinstance(pattern.func, ast.Name):
        names[pattern.func.id] = ast.dump(pattern.func)  # a function stands only for itself
    if isinstance(pattern, ast.AST):
        return all(fits(getattr(pattern, f), getattr(node, f), names) for f in pattern._fields)
    if isinstance(pattern, list):
        pairs = zip(pattern, node, strict=False)
        return len(pattern) == len(node) and all(fits(*pair, names) for pair in pairs)
    return pattern == node


def is_among(pattern, shown):
    if sum(isinstance(node, OPERATIONS) for node in ast.walk(pattern)) < 3:  # too short to rename
        return ast.dump(pattern) in map(ast.dump, shown)
    return any(fits(pattern, node, {}) for node in shown)


def is_spoiled(task, notebook):
    if isinstance(task, NumberExercise):
        answer = np.ravel(run(task.solution_code)["answer"])
        # Whole and round numbers turn up everywhere, and give nothing away.
        telling = {f"{abs(each):.2f}" for each in answer if abs(each - round(each, 1)) > 1e-9}
        printed = numbers(f"{source(notebook, 'markdown')} {text_output(notebook)}")
        return bool(telling) and telling <= printed
    if not isinstance(task, FunctionExercise):
        return False
    quoted = re.findall(r"`([^`]+)`", source(notebook, "markdown"))
    code = [cell.source for cell in cells(notebook, "code")]
    shown = [node for text in code + quoted for node in expressions(text)]
    given = set(map(ast.dump, computed(task.starter)))
    to_find = [value for value in computed(task.solution_code) if ast.dump(value) not in given]
    return bool(to_find) and all(is_among(value, shown) for value in to_find)


def spoiled(lesson):
    notebook = read(lesson)
    names = re.findall(r'exercise\("(\w+)"\)', source(notebook, "code"))
    return [name for name in names if is_spoiled(exercise(name), notebook)]


@every_lesson
def test_no_answer_is_printed_in_its_own_lesson(lesson):
    assert spoiled(lesson) == []


@pytest.mark.parametrize(
    ("number", "names"),
    [
        ("01", []),
        ("02", ["sigmoid"]),
        ("05", ["circle_features"]),
        ("06", ["cost_bug"]),
        ("07", ["gradient"]),
    ],
)
def test_the_check_finds_the_answers_that_the_released_lessons_printed(number, names):
    [lesson] = Path(__file__).with_name("released").glob(f"{number}_*.ipynb")
    assert spoiled(lesson) == names


@pytest.mark.parametrize(("printed", "found"), [("loss = 2.30", True), ("loss = 2.31", False)])
def test_the_check_finds_a_number_that_an_output_gives_away(printed, found):
    cell = new_code_cell(outputs=[new_output("stream", text=printed)])
    assert is_spoiled(exercise("loss_by_hand"), new_notebook(cells=[cell])) == found
