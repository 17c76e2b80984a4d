"""Run the code that an exercise is declared with. It may use `np` and any name of labutils."""

import builtins
from collections.abc import Iterator
from symtable import Symbol, SymbolTable, symtable
from typing import Any

import numpy as np

import labutils
from labutils.exercises.running import Guard

PUBLIC = set(dir(labutils))


def run(code: str) -> dict[str, Any]:
    """Return the names that the code defines."""
    # Only the names in use are loaded: some would bring in matplotlib or pandas.
    wanted = _undefined(code) & PUBLIC
    names = {"np": np, "labutils": labutils} | {name: getattr(labutils, name) for name in wanted}
    Guard().call(exec, code, names)
    return names


def unknown_names(code: str) -> set[str]:
    """Return the names that the code needs and would not find, even on a branch that is rare."""
    return _undefined(code) - {"np", "labutils", *PUBLIC, *vars(builtins)}


def _undefined(code: str) -> set[str]:
    symbols = [s for s in _symbols(symtable(code, "<solution>", "exec")) if s.is_global()]
    defined = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    return {s.get_name() for s in symbols} - defined


def _symbols(table: SymbolTable) -> Iterator[Symbol]:
    yield from table.get_symbols()
    for inner in table.get_children():
        yield from _symbols(inner)
