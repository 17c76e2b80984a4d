"""What a hand does to the figure on a stage, and how soon the picture follows."""

import time
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks.browser import refuse_complaints

PRESSES, WARM_UP = 14, 2
PATIENCE_S = 3  # for the first paint after a press
QUIET_S = 0.15
DRAGS, DRAG_S = 3, 2
WATCH_S = 0.3  # for late frames; the wait also lasts until the kernel has caught up
TICK_S = 0.016
LEFT, RIGHT = 0.05, 0.95
FEWEST_POSITIONS = 20  # a shorter slider, swept to and fro, often shows one picture twice
STEPS_EACH_WAY = 4

POSITIONS = "handle => [Number(handle.max) + 1, handle.value / handle.max]"


class Drags(NamedTuple):
    share: float  # of the 60 moves a second, those that got a new picture
    lag_ms: float


def time_clicks(stage, case):
    """Return the median milliseconds from a press to the new picture."""
    mouse, spot, before = stage.page.mouse, stage.axes(), stage.count_points()
    stage.recorder("restart")
    for index, across in enumerate(np.linspace(LEFT, RIGHT, PRESSES)):
        mouse.move(*spot(across, case.click_heights[index % 3 == 0]))
        time.sleep(QUIET_S)
        mouse.down()
        if stage.is_peer:
            mouse.up()
        _await_answer(stage)
        if not stage.is_peer:
            mouse.up()
    delay = _median_delay(stage)
    if before is not None and (added := stage.count_points() - before) != PRESSES:
        raise RuntimeError(f"{PRESSES} clicks added {added} points to {case.code}")
    return delay


def lost_clicks(stage, case):
    """Click 20 times with no pause, and return how many added no point."""
    spot, before = stage.axes(), stage.count_points()
    for across in np.linspace(LEFT, RIGHT, 20):
        stage.page.mouse.click(*spot(across, case.click_heights[0]))
    stage.settle(WATCH_S)
    return before + 20 - stage.count_points()


def time_drags(stage, case, count):
    """Drag from one side of the axes to the other."""
    spot = stage.axes()
    (left, y), (right, _) = spot(LEFT, case.drag_height), spot(RIGHT, case.drag_height)
    stage.page.mouse.move(right, y)
    return _time_sweeps(stage, (right, left), y, 1, count)


def time_steps(stage, slider):
    """Return the median milliseconds from an arrow key on a slider to the new picture."""
    track = stage.slider(slider.label)
    _, along = track.evaluate(POSITIONS)
    keys = ("ArrowRight", "ArrowLeft") if along <= 0.5 else ("ArrowLeft", "ArrowRight")
    track.focus()
    stage.recorder("restart")
    for index in range(PRESSES):
        stage.page.keyboard.press(keys[index // STEPS_EACH_WAY % 2])
        _await_answer(stage)
    return _median_delay(stage)


def time_slides(stage, slider):
    """Sweep a slider to and fro, one position a move. Return None if it has too few."""
    track = stage.slider(slider.label)
    positions, _ = track.evaluate(POSITIONS)
    if positions < FEWEST_POSITIONS:
        return None
    box, (low, high) = track.bounding_box(), slider.sweep
    y = box["y"] + box["height"] / 2
    ends = [box["x"] + min(box["width"] * along, box["width"] - 1) for along in (low, high)]
    passes = np.ceil(DRAG_S / TICK_S / ((positions - 1) * (high - low)))
    stage.page.mouse.move(ends[0], y)
    return _time_sweeps(stage, ends, y, passes, DRAGS)


def _await_answer(stage):
    stage.recorder("answer", 1000 * PATIENCE_S)
    stage.recorder("quiet", 1000 * QUIET_S)


def _median_delay(stage):
    stage.settle(2 * QUIET_S)
    delays = [delay for delay in stage.recorder("delays")[WARM_UP:] if delay is not None]
    if len(delays) < 0.75 * (PRESSES - WARM_UP):
        raise RuntimeError(f"Only {len(delays)} of {PRESSES - WARM_UP} presses changed the picture")
    stage.recorder("restart")
    refuse_complaints(stage.notebook)
    return median(delays)


def _time_sweeps(stage, ends, y, passes, count):
    """Press where the mouse is, and sweep between `ends`, with a pause after each drag."""
    mouse, (here, there), rates, lags = stage.page.mouse, ends, [], []
    time.sleep(QUIET_S)
    mouse.down()
    if stage.is_peer:  # it takes one click to add the point, and another press to drag it
        mouse.up()
        stage.settle(QUIET_S)
        mouse.down()
    mouse.move(here, y)
    stage.settle(WATCH_S)
    for _ in range(count):
        stage.recorder("restart")
        path = {"from": here, "to": there, "y": y, "passes": passes, "ms": 1000 * DRAG_S}
        stage.recorder("sweep", path)
        stage.settle(WATCH_S)
        changes = stage.recorder("changes")
        if not changes:
            raise RuntimeError("A drag did not change the picture")
        rates.append(sum(time <= 0 for time in changes) / (60 * DRAG_S))
        lags.append(max(0, *changes))
        if passes % 2:
            here, there = there, here
    mouse.move(here, y)
    mouse.up()
    stage.settle(QUIET_S)
    stage.recorder("restart")
    return Drags(median(rates), median(lags))
