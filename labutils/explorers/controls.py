"""Settings: parts of an explorer's state that both Python and a slider can change."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

import ipywidgets as widgets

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
        explorer.change(**{self.name: self.check(value, self.name)})


def between(low: float, high: float) -> Callable[[Any, str], float]:
    """Return the check for a number in a range."""
    return lambda value, name: as_number(value, name, low, high)


as_threshold = between(0.01, 0.99)


def slider(label: str, low: float, high: float, step: float) -> widgets.FloatSlider:
    """Return a slider over a range."""
    return widgets.FloatSlider(description=label, min=low, max=high, step=step)


def threshold_slider() -> widgets.FloatSlider:
    """Return the slider that every threshold uses."""
    return slider("threshold τ", 0.01, 0.99, 0.01)


def choice_slider(label: str, values: Iterable[float]) -> widgets.SelectionSlider:
    """Return a slider over a few values."""
    return widgets.SelectionSlider(description=label, options=_named(values))


def set_value(control: widgets.Widget, value: Any) -> None:
    """Make a control show `value`, offering it first if it is a new choice."""
    if isinstance(control, widgets.SelectionSlider):
        offered = [choice for _, choice in control.options]
        if value not in offered:
            control.options = _named(sorted([*offered, value]))
    control.value = value


def chosen(
    names: Sequence[str], offered: dict[str, Callable[[], widgets.Widget]]
) -> dict[str, Any]:
    """Make the controls that a lesson asks for."""
    if isinstance(names, str) or not set(names) <= set(offered):
        raise ValueError(f"controls must be a list of names from {list(offered)}, not {names!r}.")
    return {name: offered[name]() for name in names}


def _named(values: Iterable[float]) -> list[tuple[str, float]]:
    return [(f"{value:g}", value) for value in values]
