"""Copies of a learner's function with one thing changed. If a copy is right, that was the slip."""

import ast
from collections.abc import Callable, Collection, Iterator
from copy import deepcopy
from inspect import getclosurevars, iscode
from itertools import product
from types import CodeType, FunctionType
from typing import Any

from labutils.exercises.source import definition


def with_constants(function: FunctionType, change: Callable[[float], float]) -> FunctionType:
    """Return a copy with each float changed: in its code, its helpers and its notebook."""
    names: dict[str, Any] = {}

    def changed(value: Any) -> Any:
        if type(value) is float:
            return change(value)
        if type(value) is CodeType:
            return value.replace(co_consts=tuple(map(changed, value.co_consts)))
        if type(value) is FunctionType and value.__globals__ is function.__globals__:
            defaults = tuple(map(changed, value.__defaults__ or ()))
            return FunctionType(changed(value.__code__), names, None, defaults, value.__closure__)
        return value

    names.update({name: changed(value) for name, value in function.__globals__.items()})
    return changed(function)


def with_an_index(function: FunctionType, arrays: Collection[str]) -> Iterator[FunctionType]:
    """Yield copies in which one of the `arrays` gets an index, in one place or in all."""
    if (tree := definition(function)) is None:
        return
    nodes = list(ast.walk(tree))
    indexed = [node.value for node in nodes if isinstance(node, ast.Subscript)]
    operands = [
        child
        for node in nodes
        if isinstance(node, ast.BinOp | ast.UnaryOp | ast.AugAssign)
        for child in ast.iter_child_nodes(node)
        if isinstance(child, ast.Name) and child not in indexed
    ]
    loops = [node.target for node in nodes if isinstance(node, ast.For | ast.comprehension)]
    indexes = ["0", "1", *(loop.id for loop in loops if isinstance(loop, ast.Name))]
    names = function.__globals__ | dict(getclosurevars(function).nonlocals)
    for array, index in product(arrays, indexes):
        bare = [node for node in operands if node.id == array]
        for chosen in [[node] for node in bare] + [bare] * (len(bare) > 1):
            copy, places = deepcopy((tree, chosen))
            for place in places:
                place.id = f"{array}[{index}]"  # not a name, but it is written out as it stands
            module = compile(ast.unparse(copy), "<repair>", "exec")
            code = next(inner for inner in module.co_consts if iscode(inner))
            yield FunctionType(code, names, None, function.__defaults__)
