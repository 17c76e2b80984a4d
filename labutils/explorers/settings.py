"""Settings: the fields of an explorer's state that both Python and a control can change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import numpy as np

from labutils.live.controls import Control, Slider, Toggle
from labutils.model.inputs import as_number, as_whole_number

T = TypeVar("T")


class Setting(Generic[T]):
    """An attribute of an explorer that stands for the field of its state with the same name."""

    name = "value"

    def check(self, value: Any, state: Any) -> T:
        """Return the value as the state should hold it, or raise a ValueError."""
        return value

    def controls(self, explorer: Any) -> list[Control]:
        """Return the controls that show and change this setting."""
        return []

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, explorer: Any, owner: type | None = None) -> T:
        return self if explorer is None else getattr(explorer.state, self.name)  # type: ignore[return-value]

    def __set__(self, explorer: Any, value: Any) -> None:
        explorer.change(**{self.name: value})

    def _read_and_write(self, explorer: Any) -> tuple[Callable[[], T], Callable[[Any], None]]:
        return partial(self.__get__, explorer), partial(self.__set__, explorer)


class Range(Setting[Any]):
    """A number from `low` to `high`, with a slider. If `step` is an int, only whole numbers do.

    In place of a step, `step` may list the slider's stops.
    """

    def __init__(self, label: str, low: float, high: float, step: float | Sequence[float]) -> None:
        self.label, self.low, self.high, self.whole = label, low, high, isinstance(step, int)
        if isinstance(step, Sequence):
            self.stops = list(step)
        else:
            count = int((high - low) / step + 1e-9) + 1
            self.stops = [round(low + index * step, 10) for index in range(count)]

    def check(self, value: Any, state: Any = None) -> float:
        if self.whole:
            return as_whole_number(value, self.name, int(self.low), self.high)
        return as_number(value, self.name, self.low, self.high)

    def controls(self, explorer: Any) -> list[Control]:
        return [Slider(self.label, *self._read_and_write(explorer), self.stops)]

    def nearest(self, value: float, steps: int = 0) -> float:
        """Return the stop that is nearest to `value`, or the one so many `steps` on from it."""
        index = int(np.abs(np.subtract(self.stops, value)).argmin()) + steps
        return self.stops[min(max(index, 0), len(self.stops) - 1)]


class Choice(Setting[Any]):
    """One of a few values, with a button for each. `options` maps captions to values."""

    def __init__(self, label: str, options: dict[str, Any]) -> None:
        self.label, self.options = label, options

    def check(self, value: Any, state: Any = None) -> Any:
        values = list(self.options.values())
        if not np.isscalar(value) or value not in values:
            raise ValueError(f"{self.name} must be one of {values}, not {value!r:.60}.")
        return values[values.index(value)]

    def controls(self, explorer: Any) -> list[Control]:
        return [Toggle(self.label, *self._read_and_write(explorer), list(self.options.items()))]


class Start(Setting[Any]):
    """A weight and a bias. `w` may be an array of one weight, as a model has."""

    def __init__(self, optional: bool = False) -> None:
        self.optional = optional

    def check(self, value: Any, state: Any = None) -> tuple[float, float] | None:
        if value is None and self.optional:
            return None
        try:
            w, b = value
        except (TypeError, ValueError):
            raise ValueError(f"start must be a pair (w, b), not {value!r:.60}.") from None
        return as_number(np.ravel(w), "w", -1e15, 1e15), as_number(b, "b", -1e15, 1e15)


THRESHOLD = Range("threshold τ", 0.01, 0.99, 0.01)


def settings_of(kind: type) -> dict[str, Setting[Any]]:
    """Return the settings of a kind of explorer, in the order of their declaration."""
    declared = {name: value for base in kind.__mro__[::-1] for name, value in vars(base).items()}
    return {name: value for name, value in declared.items() if isinstance(value, Setting)}


def chosen(names: Sequence[str], offered: list[str]) -> list[str]:
    """Return the names of the controls that a lesson asks for."""
    if not isinstance(names, list | tuple) or not all(name in offered for name in names):
        raise ValueError(f"controls must be a list of names from {offered}, not {names!r}.")
    return list(names)
