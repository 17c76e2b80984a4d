"""Sliders, fields and buttons, as plain HTML.

Each element has a `data-part` name. Every frame carries the properties that the parts should have
now, and the browser reports what the learner does to a part. No control holds a value of its own.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Protocol

Properties = dict[str, dict[str, Any]]  # by the name of the part


class Control(Protocol):
    """A control with several parts adds a word to its `name` for each."""

    def html(self, name: str) -> str: ...

    def properties(self, name: str) -> Properties: ...

    def act(self, word: str, value: str) -> None: ...


@dataclass
class Field:
    """A number to type."""

    label: str
    read: Callable[[], float]
    write: Callable[[float], object]

    def html(self, name: str) -> str:
        return (
            f'<label class="labutils-field">{escape(self.label)} '
            f'<input type="text" data-part="{name}" autocomplete="off"></label>'
        )

    def properties(self, name: str) -> Properties:
        return {name: {"value": as_written(self.read())}}

    def act(self, word: str, value: str) -> None:
        self.write(typed_number(value, self.label))


@dataclass
class Slider(Field):
    """A handle that stops at each of `stops`, and a field that takes the numbers between too."""

    stops: Sequence[float]

    def html(self, name: str) -> str:
        label = escape(self.label)
        return (
            f'<div class="labutils-slider"><span aria-hidden="true">{label}</span>'
            f'<input type="range" data-part="{name} handle" max="{len(self.stops) - 1}" '
            f'aria-label="{label}"><input type="text" data-part="{name}" '
            f'aria-label="{label}, typed" autocomplete="off"></div>'
        )

    def properties(self, name: str) -> Properties:
        value = self.read()
        gaps = [abs(stop - value) for stop in self.stops]
        handle = {"value": str(gaps.index(min(gaps))), "ariaValueText": as_written(value)}
        return {**super().properties(name), f"{name} handle": handle}

    def act(self, word: str, value: str) -> None:
        if word == "handle":
            self.write(self.stops[int(value)])
        else:
            super().act(word, value)


@dataclass
class Toggle:
    """A row of buttons, of which one is down. `options` has a caption and a value for each."""

    label: str
    read: Callable[[], Any]
    write: Callable[[Any], object]
    options: Sequence[tuple[str, Any]]

    def html(self, name: str) -> str:
        buttons = "".join(
            f'<button data-part="{name} {index}">{escape(caption)}</button>'
            for index, (caption, _) in enumerate(self.options)
        )
        label = escape(self.label)
        return f'<div role="group" aria-label="{label}"><span>{label}</span>{buttons}</div>'

    def properties(self, name: str) -> Properties:
        return {
            f"{name} {index}": {"ariaPressed": value == self.read()}
            for index, (_, value) in enumerate(self.options)
        }

    def act(self, word: str, value: str) -> None:
        self.write(self.options[int(word)][1])


@dataclass
class Button:
    """`usable` says whether it would do anything now. With `down`, it is a switch."""

    label: str
    action: Callable[[], object]
    usable: Callable[[], bool] = lambda: True
    down: Callable[[], bool | None] = lambda: None

    def html(self, name: str) -> str:
        return f'<button data-part="{name}">{escape(self.label)}</button>'

    def properties(self, name: str) -> Properties:
        # A button that is really disabled would drop the keyboard's focus.
        return {name: {"ariaDisabled": not self.usable(), "ariaPressed": self.down()}}

    def act(self, word: str, value: str) -> None:
        self.action()


@dataclass
class Play:
    """A switch that calls `step` again and again, until that returns False.

    `moment()` gives the present state. If anything else changes that, playing stops.
    """

    step: Callable[[], bool]
    rewind: Callable[[], object]
    moment: Callable[[], object]
    pause_ms: int = 60
    _reached: object = None

    @property
    def playing(self) -> bool:
        return self._reached is self.moment()

    def html(self, name: str) -> str:
        return f'<button data-part="{name}" style="min-width: 4.2em">Play</button>'

    def properties(self, name: str) -> Properties:
        # The browser keeps the time: after `tickMs` it reports a tick of this part.
        caption, wait = ("Pause", self.pause_ms) if self.playing else ("Play", None)
        return {name: {"textContent": caption, "tickMs": wait}}

    def act(self, word: str, value: str) -> None:
        if word != "tick" and not self.playing:
            self.rewind()
        goes_on = self.playing == (word == "tick") and self.step()
        self._reached = self.moment() if goes_on else None


def as_written(value: float) -> str:
    """Return a number as the course writes it, with a real minus sign."""
    return f"{value:z.6g}".replace("-", "−")


def typed_number(text: str, label: str) -> float:
    """Return the number that was typed, with either kind of minus sign."""
    try:
        number = float(text.replace("−", "-").replace("–", "-"))
    except ValueError:
        raise ValueError(f"{label} takes a number such as −3.5, not {text!r:.30}.") from None
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
