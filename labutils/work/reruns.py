"""What each cell has put on the page, so that running it again piles nothing up."""

from dataclasses import dataclass
from typing import Any, Protocol

from labutils.work.running_cell import cell_id, run_id


class Closable(Protocol):
    def close(self) -> None: ...


@dataclass
class Place:
    """`name` is the same in each run of the cell, and None where cells have no ids."""

    name: str | None
    earlier: Any = None  # what stood here in the last run


_made_by_cell: dict[str, tuple[str | None, dict[str, Closable], dict[str, Closable]]] = {}


def take_place(kind: str, thing: Closable) -> Place:
    """Close what the running cell made when it last ran, and give `thing` its place."""
    cell = cell_id()
    if cell is None:
        return Place(None)
    run, made, replaced = _made_by_cell.get(cell, (None, {}, {}))
    if run != run_id():
        for old in made.values():
            old.close()
        made, replaced = {}, made
        _made_by_cell[cell] = (run_id(), made, replaced)
    prefix = f"{cell}/{kind}/"
    name = f"{prefix}{sum(other.startswith(prefix) for other in made)}"
    made[name] = thing
    return Place(name, replaced.pop(name, None))
