"""Answers that would end, hang or flood the notebook."""

import subprocess
import sys

import numpy as np
import pytest

from labutils import exercise, sigmoid

untraced = pytest.mark.skipif(sys.gettrace() is not None, reason="A debugger is in charge.")

LOOPS = {
    "plain": "def f(z):\n i = 0\n while i < len(z):\n  pass",
    "on one line": "def f(z):\n while True: pass",
    "bare except inside": "def f(z):\n while True:\n  try:\n   z = abs(z)\n  except:\n   pass",
    "bare except outside": "def f(z):\n try:\n  while True: pass\n except:\n  return sigmoid(z)",
    "error on each turn": "def f(z):\n while True:\n  try:\n   z[9]\n  except:\n   continue",
    "helper under a bare except": "def g():\n while True: pass\n"
    "def f(z):\n while True:\n  try:\n   g()\n  except:\n   pass",
    "errors are kept": "def f(z):\n kept = []\n while True:\n  try:\n   while True: pass\n"
    "  except BaseException as e:\n   kept += [e]",
    "vectorized": "@np.vectorize\ndef f(z):\n while True: pass",
    "generator": "def g():\n while True: yield 1\ndef f(z):\n return sum(g())",
    "prints": "def f(z):\n while True: print(z)",
}


@untraced
@pytest.mark.parametrize("code", LOOPS.values(), ids=LOOPS)
def test_an_endless_loop_is_stopped_and_leaves_nothing_behind(code, capsys):
    names = {"np": np, "sigmoid": sigmoid}
    exec(code, names)
    result = exercise("sigmoid").check(names["f"])
    assert "did not finish" in result.text
    assert len(result.message.splitlines()) < 20
    assert capsys.readouterr().out == ""
    assert sys.gettrace() is None
    assert sys.exception() is None


def test_what_a_wrong_answer_prints_is_shown_once_beside_its_input(capsys):
    def my_sigmoid(z):
        print("first:", z[0])
        print("<last>")
        return sigmoid(-z)

    result = exercise("sigmoid").check(my_sigmoid)
    assert result.details.endswith("printed:   first: -2.0\n           <last>")
    assert capsys.readouterr().out == ""


def test_a_right_answer_may_print_and_catch_errors():
    def my_sigmoid(z):
        print(z)
        try:
            return z.sigmoid()
        except AttributeError:
            return sigmoid(z)

    assert exercise("sigmoid").check(my_sigmoid).passed


def test_exit_in_an_answer_leaves_the_kernel_running():
    script = """
import nbclient, nbformat
cells = [
    "from labutils import exercise; usual = exit",
    "def f(z): exit()\\nprint(exercise('sigmoid').check(f).text)",
    "def g(): quit(1)\\nprint(exercise('sigmoid').check(lambda z: g()).text)",
    "def f(z):\\n  return max(z, 0)\\nprint(exercise('sigmoid').check(f).text)",
    "print(exit is usual, get_ipython().exit_now)",
]
notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
nbclient.execute(notebook, timeout=60)
print("".join(output.text for cell in notebook.cells for output in cell.outputs))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.count("tries to end Python") == 2
    assert "own `max`" in run.stdout  # a cell's code can be read like a file's
    assert "True False" in run.stdout
