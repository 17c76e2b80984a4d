"""Decide when to draw. Every event changes the state; only frames are skipped."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from time import monotonic

# Some JupyterLab versions deliver clicks on a second thread, while a cell runs on the first.
LOCK = threading.RLock()

CALM_S = 0.01  # an event this long after a frame was not waiting in the queue
GATHER_S = 0.05  # the longest that a stream of events may put off a frame
MOST_AWAITED = 2  # with more receipts outstanding, frames would only queue up on the wire
SLOW_LINK_S = 0.12  # after a receipt that took this long, every frame asks for one
SPOT_CHECK_S = 0.25  # otherwise this often is enough: a receipt costs the browser as much as a move
PAINT_S = 0.03  # a spot check waits this long, so as not to delay the frame before it
RECEIPT_S = 1.5  # after this long, a receipt counts as lost


class Alarm:
    """Calls a function once, a little later. Setting it while it waits changes nothing."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None

    def set(self, seconds: float) -> None:
        """Start waiting."""
        if self._timer is None:
            try:
                self._timer = asyncio.get_running_loop().call_later(seconds, self._go_off)
            except RuntimeError:  # a learner's own thread has no event loop to wait in
                self._ring()

    def cancel(self) -> None:
        """Stop waiting."""
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _go_off(self) -> None:
        with LOCK:
            self._timer = None
            self._ring()


class Pacer:
    """Calls `send_frame` as soon as it is of use: not behind queued events, nor on a full wire."""

    def __init__(self, send_frame: Callable[[], None], ask_for_receipt: Callable[[], None]) -> None:
        self._send_frame, self._ask_for_receipt = send_frame, ask_for_receipt
        self._wanted_since: float | None = None
        self._sent_at = self._asked_at = 0.0
        self._more_came = False
        self._awaited: deque[float] = deque()  # when each outstanding receipt was asked for
        self._slow_link = True  # until a receipt shows otherwise
        self._gather = Alarm(self._after_gathering)
        self._spot_check = Alarm(self._ask)
        self._give_up = Alarm(self.forget_frames)

    def request(self) -> None:
        """Ask for a frame of the latest state."""
        if self._wanted_since is not None:
            self._more_came = True
            return
        self._wanted_since = monotonic()
        quiet = self._wanted_since - self._sent_at
        if quiet > RECEIPT_S:
            self._awaited.clear()
        if quiet > CALM_S:
            self._send()
        else:
            self._gather.set(0.001)

    def receipt(self) -> None:
        """Note that the browser has got a frame, and all before it."""
        if self._awaited:
            self._slow_link = monotonic() - self._awaited.popleft() > SLOW_LINK_S
        self._give_up.cancel()
        if self._wanted_since is not None:
            self._gather.set(0.001)

    def forget_frames(self) -> None:
        """Stop waiting for the receipts of frames already sent."""
        self._awaited.clear()
        self.receipt()

    def stop(self) -> None:
        """Send nothing more."""
        self._wanted_since = None
        for alarm in (self._gather, self._spot_check, self._give_up):
            alarm.cancel()

    def _after_gathering(self) -> None:
        if self._wanted_since is None:
            return
        if self._more_came and monotonic() - self._wanted_since < GATHER_S:
            self._more_came = False
            self._gather.set(0.001)
        else:
            self._send()

    def _send(self) -> None:
        if len(self._awaited) >= MOST_AWAITED:
            self._give_up.set(RECEIPT_S)
            return
        self._wanted_since, self._more_came = None, False
        self._send_frame()
        self._sent_at = monotonic()
        if self._slow_link:
            self._ask()
        elif self._sent_at - self._asked_at > SPOT_CHECK_S:
            self._spot_check.set(PAINT_S)

    def _ask(self) -> None:
        self._spot_check.cancel()
        self._asked_at = monotonic()
        self._awaited.append(self._asked_at)
        self._ask_for_receipt()
