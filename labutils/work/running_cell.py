"""Which cell is running, and which run of it this is."""

from typing import Any

from IPython.core.getipython import get_ipython


def cell_id() -> str | None:
    """Return the running cell's id. A widget's callback has none, nor has a run with no browser."""
    return _request().get("metadata", {}).get("cellId")


def run_id() -> str | None:
    """Return a name for this run of this cell, or None outside a notebook."""
    return _request().get("header", {}).get("msg_id")


def _request() -> dict[str, Any]:
    kernel = getattr(get_ipython(), "kernel", None)
    return (kernel and kernel.get_parent()) or {}
