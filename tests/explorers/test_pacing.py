import heapq
from types import SimpleNamespace

import pytest

from labutils.explorers import pacing


class Clock:
    """An event loop whose time passes only when it is told to."""

    def __init__(self):
        self.now, self.timers = 100.0, []

    def call_later(self, seconds, ring):
        timer = [self.now + seconds, id(ring), ring]
        heapq.heappush(self.timers, timer)
        return SimpleNamespace(cancel=lambda: timer.__setitem__(2, lambda: None))

    def wait(self, seconds):
        end = self.now + seconds
        while self.timers and self.timers[0][0] <= end:
            self.now, _, ring = heapq.heappop(self.timers)
            ring()
        self.now = end


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(pacing, "monotonic", lambda: clock.now)
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(get_running_loop=lambda: clock))
    return clock


@pytest.fixture
def frames():
    return []


@pytest.fixture
def pacer(clock, frames):
    return pacing.Pacer(lambda: frames.append(clock.now), lambda: None)


def request_slowly(pacer, clock, times):
    for _ in range(times):
        pacer.request()
        clock.wait(0.1)


def test_a_lone_request_is_answered_at_once_and_then_nothing_is_sent(pacer, clock, frames):
    pacer.request()
    assert len(frames) == 1
    pacer.receipt()
    clock.wait(60)
    assert len(frames) == 1


def test_queued_requests_share_one_frame_after_the_last(pacer, clock, frames):
    for _ in range(30):
        last = clock.now
        pacer.request()
        clock.wait(0.0007)
    clock.wait(60)
    assert len(frames) == 2
    assert frames[1] >= last


def test_an_endless_stream_of_requests_still_gets_frames(pacer, clock, frames):
    for _ in range(1000):
        pacer.request()
        pacer.receipt()
        clock.wait(0.0005)
    assert 9 <= len(frames) <= 11


def test_a_third_frame_waits_for_a_receipt(pacer, clock, frames):
    request_slowly(pacer, clock, 5)
    assert len(frames) == 2
    pacer.receipt()
    clock.wait(0.01)
    assert len(frames) == 3


def test_lost_receipts_do_not_freeze_the_picture(pacer, clock, frames):
    request_slowly(pacer, clock, 3)
    clock.wait(pacing.RECEIPT_S)
    assert len(frames) == 3


def test_a_receipt_lost_long_ago_does_not_slow_the_next_gesture(pacer, clock, frames):
    pacer.request()
    clock.wait(60)
    request_slowly(pacer, clock, 2)
    assert len(frames) == 3


def test_a_stopped_pacer_drops_the_waiting_frame(pacer, clock, frames):
    request_slowly(pacer, clock, 3)
    pacer.stop()
    clock.wait(60)
    assert len(frames) == 2


def drag_over_a_link(clock, seconds_a_frame):
    """Request 30 frames a second for 3 s. Return when each arrives, and the receipts asked for."""
    arrivals, receipts = [clock.now], []

    def send():
        arrivals.append(max(arrivals[-1], clock.now) + seconds_a_frame)

    def ask():
        receipts.append(clock.call_later(arrivals[-1] + 0.04 - clock.now, pacer.receipt))

    pacer = pacing.Pacer(send, ask)
    for _ in range(90):
        pacer.request()
        clock.wait(1 / 30)
    end = clock.now
    clock.wait(60)
    return [arrival - end for arrival in arrivals[1:]], receipts


def test_a_quick_link_gets_every_frame_and_few_receipts(clock):
    arrivals, receipts = drag_over_a_link(clock, 0.001)
    assert len(arrivals) == 90
    assert len(receipts) < 15


@pytest.mark.parametrize("seconds_a_frame", [0.04, 0.06, 0.1, 0.25])
def test_a_slow_link_skips_frames_and_does_not_fall_behind(clock, seconds_a_frame):
    arrivals, _ = drag_over_a_link(clock, seconds_a_frame)
    assert len(arrivals) < 90
    assert arrivals[-1] < 0.8
