"""What the learner has done to an explorer by hand, kept for the next run of its cell.

Only gestures are kept. Code does its own work again when it runs again. The rows that the explorer
was given are never written down, since they may be patients' data: see `Points.edits_since`.
"""

import json
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from labutils.explorers.settings import settings_of
from labutils.work.history import History
from labutils.work.keeping import keep, recall

if TYPE_CHECKING:
    from labutils.explorers.base import Explorer

DAMAGE = (ValueError, TypeError, KeyError, IndexError, AttributeError, OverflowError)
YOURS = "These are your changes from before. Reset starts afresh."
MORE = "The cell has changed. Undo brings back what you had before."
UNREADABLE = "Some of your changes from before could not be brought back."


class Edits:
    """`name` is the explorer's place in the notebook. Without one, nothing is kept."""

    def __init__(self, explorer: "Explorer[Any]", name: str | None) -> None:
        self._explorer, self._key = explorer, name and f"explorer/{name}"
        self._given = explorer.state  # with what the cell's own code has changed
        self._settings: dict[str, Any] = {}
        self._point_ids: set[int] = set()
        self._unkept = False

    def restore(self, earlier: History[Any] | None) -> str:
        """Bring the kept edits back, and return a sentence about them.

        Where the cell has changed, it wins, and everything that was kept is one Undo away.
        """
        history, given = self._explorer.history, self._given
        kept = recall(self._key) if self._key else None
        fitting = everything = given
        readable = True
        if kept:
            try:
                fitting, everything, readable = self._states_from(kept)
            except DAMAGE:
                readable = False
        # In the same kernel Undo goes further back, also to what a later cell has changed.
        if earlier and earlier.start == history.start:
            history.past.extend(earlier.past)
            if earlier.now not in (fitting, everything):
                history.past.append(earlier.now)
        elif everything != given:
            history.past.append(given)
        if everything != fitting:
            history.past.append(everything)
        history.now = fitting
        self.note(given, fitting)
        self._unkept = False
        said = [
            (YOURS, fitting != given),
            (MORE, everything != fitting),
            (UNREADABLE, not readable),
        ]
        return " ".join(sentence for sentence, due in said if due)

    def note(self, before: Any, after: Any) -> None:
        """Remember what one of the learner's events has changed."""
        if after is before or after == before:
            return
        self._unkept = True
        for name in settings_of(type(self._explorer)):
            if getattr(before, name) != getattr(after, name):
                self._settings[name] = getattr(after, name)
        if self._explorer.edits_points:
            self._point_ids |= after.points.ids_that_differ(before.points)

    def keep(self) -> None:
        """Write the edits down, if they have changed."""
        if not (self._key and self._unkept):
            return
        self._unkept, given = False, self._given
        record: dict[str, Any] = {
            "settings": {
                name: {"given": getattr(given, name), "chosen": value}
                for name, value in self._settings.items()
                if value != getattr(given, name)
            }
        }
        if self._explorer.edits_points:
            record["points"] = self._explorer.state.points.edits_since(
                given.points, self._point_ids
            )
        keep(self._key, record if self._explorer.touched and any(record.values()) else None)

    def _states_from(self, kept: dict[str, Any]) -> tuple[Any, Any, bool]:
        """Return a state with the edits that fit, one with all, and whether all could be read."""
        explorer: Any = self._explorer
        given = self._given
        fitting = everything = given
        if edits := kept.get("points"):
            points = given.points.with_edits(edits)
            everything = explorer.with_points(given, points)
            fit = given.points.with_edits(edits, explorer.limits)
            fitting = explorer.with_points(given, points if fit == points else fit)
        unread = len(kept["settings"])
        for name, values in kept["settings"].items():
            with suppress(*DAMAGE):  # such as two weights, where the cell now asks for four
                chosen = settings_of(type(explorer))[name].check(values["chosen"], given)
                everything = replace(everything, **{name: chosen})
                if json.loads(json.dumps(getattr(given, name))) == values["given"]:
                    fitting = replace(fitting, **{name: chosen})
                unread -= 1
        return fitting, everything, not unread
