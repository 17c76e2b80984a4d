"""Settings: parts of an explorer's state that both Python and a slider can change."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

import ipywidgets as widgets
import numpy as np

from labutils.model.inputs import as_number

T = TypeVar("T")


class Setting(Generic[T]):
    """An attribute that reads a field of the state, and changes it after `check(value, name)`."""

    def __init__(self, check: Callable[[Any, str], T]) -> None:
        self.check = check

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, explorer: Any, owner: type) -> T:
        return self if explorer is None else getattr(explorer.state, self.name)  # type: ignore[return-value]

    def __set__(self, explorer: Any, value: Any) -> None:
        explorer.change(**{self.name: value})


def between(low: float, high: float) -> Callable[[Any, str], float]:
    """Return the check for a number in a range."""
    return lambda value, name: as_number(value, name, low, high)


as_threshold = between(0.01, 0.99)


def as_start(value: Any, name: str) -> tuple[float, float]:
    """Return a starting point (w, b). `w` may be an array of one weight, as a model has."""
    try:
        w, b = value
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be a pair (w, b), not {value!r:.60}.") from None
    return as_number(np.ravel(w), "w", -1e15, 1e15), as_number(b, "b", -1e15, 1e15)


def slider(label: str, low: float, high: float, step: float) -> widgets.FloatSlider:
    """Return a slider over a range."""
    return widgets.FloatSlider(description=label, min=low, max=high, step=step)


def threshold_slider() -> widgets.FloatSlider:
    """Return the slider that every threshold uses."""
    return slider("threshold τ", 0.01, 0.99, 0.01)


def choice_slider(label: str, values: Iterable[float]) -> widgets.SelectionSlider:
    """Return a slider over a few values."""
    return widgets.SelectionSlider(description=label, options=_named(values))


def is_slider(control: widgets.Widget) -> bool:
    """Whether a control sends a stream of values in one gesture."""
    return isinstance(control, widgets.FloatSlider | widgets.IntSlider | widgets.SelectionSlider)


def tidy(control: widgets.Widget, value: Any) -> Any:
    """Return the slider's step that is nearest to `value`. Other controls take any value."""
    if isinstance(control, widgets.FloatSlider):
        return round(round(value / control.step) * control.step, 10)
    return value


def set_value(control: widgets.Widget, value: Any) -> None:
    """Make a control show `value`, offering it first if it is a new choice."""
    if isinstance(control, widgets.SelectionSlider):
        offered = [choice for _, choice in control.options]
        if value not in offered:
            control.options = _named(sorted([*offered, value]))
    # Given a value between two steps, the browser would round it and report that as a move.
    if tidy(control, control.value) != tidy(control, value):
        control.value = tidy(control, value)


def chosen(
    names: Sequence[str], offered: dict[str, Callable[[], widgets.Widget]]
) -> dict[str, Any]:
    """Make the controls that a lesson asks for."""
    if not isinstance(names, list | tuple) or not all(name in offered for name in names):
        raise ValueError(f"controls must be a list of names from {list(offered)}, not {names!r}.")
    return {name: offered[name]() for name in names}


def _named(values: Iterable[float]) -> list[tuple[str, float]]:
    return [(f"{value:g}", value) for value in values]
