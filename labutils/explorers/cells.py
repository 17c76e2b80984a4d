"""Which cell made which explorer, so that running a cell again does not pile them up."""

from typing import Any

from IPython.core.getipython import get_ipython

_made_by_cell: dict[str, tuple[str | None, list[Any]]] = {}
_replaced: list[Any] = []  # the closed explorers of the previous run of the latest cell


def _request() -> dict[str, Any]:
    kernel = getattr(get_ipython(), "kernel", None)
    return kernel.get_parent() if kernel else {}


def current_run() -> str | None:
    """Return a name for this run of this cell, or None outside a notebook."""
    header: dict[str, str] = _request().get("header", {})
    return header.get("msg_id")


def take_over_cell(explorer: Any) -> Any:
    """Close what the cell made when it last ran. Return the explorer that stood in this place."""
    cell = _request().get("metadata", {}).get("cellId")
    if cell is None:
        return None
    run, made = _made_by_cell.get(cell, (None, []))
    if run != current_run():
        for old in made:
            old.close()
        _replaced[:], made = made, []
        _made_by_cell[cell] = (current_run(), made)
    made.append(explorer)
    return _replaced.pop(0) if _replaced else None
