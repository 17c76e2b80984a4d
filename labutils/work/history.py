"""A state that can be changed, with Undo and Redo. It knows nothing of any view."""

from collections import deque
from typing import Generic, TypeVar

State = TypeVar("State")  # a value that never changes, such as a frozen dataclass
UNDO_STEPS = 500


class History(Generic[State]):
    """All changes made while `gesture` holds one value are one step. With None, each is a step."""

    def __init__(self, start: State) -> None:
        self.start = self.now = start
        self.past: deque[State] = deque(maxlen=UNDO_STEPS)
        self.future: list[State] = []
        self.gesture: object = None
        self._last_gesture: object = None

    def go(self, state: State) -> None:
        """Make `state` the present one."""
        if state != self.now:
            if self.gesture is None or self.gesture != self._last_gesture:
                self.past.append(self.now)
            self._last_gesture = self.gesture
            self.future.clear()
            if state == self.past[-1]:  # the gesture has come back to where it began
                self.past.pop()
                self._last_gesture = None
        self.now = state

    def undo(self) -> None:
        """Take back the last step, if there is one."""
        if self.past:
            self.future.append(self.now)
            self.now, self._last_gesture = self.past.pop(), None

    def redo(self) -> None:
        """Take back the last Undo, if nothing has changed since."""
        if self.future:
            self.past.append(self.now)
            self.now, self._last_gesture = self.future.pop(), None
