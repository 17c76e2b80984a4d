"""Read the code of a learner's function. Python keeps no text for some, such as those of `exec`."""

import ast
import dis
import linecache
import re
from collections.abc import Iterator
from inspect import getsource, iscode, isfunction
from types import CodeType, FunctionType, TracebackType

from labutils.exercises.running import attempt, is_own


def own_line(error: BaseException | None) -> str:
    """Return the learner's line that led to the error, or "" if it is not known."""
    if (place := _last_own_place(error)) is None:
        return ""
    return linecache.getline(place.tb_frame.f_code.co_filename, place.tb_lineno or 0).strip()


def failed_nodes(error: BaseException | None) -> list[ast.AST]:
    """Return the learner's expression that raised the error, then those around it."""
    if (place := _last_own_place(error)) is None:
        return []
    code = place.tb_frame.f_code
    line, end_line, column, end_column = list(code.co_positions())[place.tb_lasti // 2]
    if line is None or column is None:
        return []
    around: list[ast.AST] = []
    for node in _nodes_of_file(code):  # from the outside in
        if isinstance(node, ast.expr | ast.stmt):
            start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
            if start <= (line, column) and (end_line, end_column) <= end:
                around = [node] if isinstance(node, ast.stmt) else [node, *around]
    return around


def definition(function: FunctionType) -> ast.FunctionDef | ast.Lambda | None:
    """Return the `def` or `lambda` that made the function."""
    code = function.__code__
    found = [
        node
        for node in _nodes_of_file(code)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and (node.lineno, getattr(node, "name", "<lambda>")) == (code.co_firstlineno, code.co_name)
    ]
    return found[0] if len(found) == 1 else None


def names_in(function: FunctionType) -> set[str]:
    """Return the global names and the attributes that the function and its helpers use."""
    names: set[str] = set()
    codes = [function.__code__]
    for code in codes:  # the list grows as helpers are found
        values = map(function.__globals__.get, set(code.co_names) - names)
        codes += [
            value.__code__ for value in values if isfunction(value) and is_own(value.__code__)
        ]
        codes += filter(iscode, code.co_consts)
        names.update(code.co_names)
    return names


def steps(code: CodeType) -> list[object]:
    """Return what the code does, leaving out comments, layout and how methods are looked up."""
    return [
        steps(step.argval)
        if iscode(step.argval)
        else (step.opname.replace("METHOD", "ATTR"), step.argval)
        for step in dis.get_instructions(code)
        if step.opname not in ("NOP", "PUSH_NULL")
    ]


def is_edited(function: FunctionType, original: str) -> bool:
    """Whether the function's text differs from the original by more than comments and spaces."""
    text, _ = attempt(lambda: getsource(function))
    now, before = (re.sub(r"#.*|\s", "", code) for code in (text or "", original))
    return now not in before


def _last_own_place(error: BaseException | None) -> TracebackType | None:
    last, place = None, error.__traceback__ if error else None
    while place:
        if is_own(place.tb_frame.f_code) and place.tb_lasti > 0:  # else the call never began
            last = place
        place = place.tb_next
    return last


def _nodes_of_file(code: CodeType) -> Iterator[ast.AST]:
    tree, _ = attempt(lambda: ast.parse("".join(linecache.getlines(code.co_filename))))
    return ast.walk(tree) if tree else iter([])
