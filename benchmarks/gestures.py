"""What a hand does to the figure on a stage, and how soon the picture follows."""

import time
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks.browser import refuse_complaints

PRESSES, WARM_UP = 14, 2
PATIENCE_S = 3  # for the first paint after a press
QUIET_S = 0.25
DRAGS, DRAG_S = 3, 2
LONG_WATCH_S = 2  # for late frames: longer than an explorer waits for a lost receipt
SHORT_WATCH_S = 0.6  # once a long watch has seen none
REST_S = 1
TICK_S = 0.016
LEFT, RIGHT = 0.05, 0.95
FEWEST_POSITIONS = 20  # a shorter slider, swept to and fro, often shows one picture twice
STEPS_EACH_WAY = 4

POSITIONS = """({noUiSlider: slider}) => {
  const {range: {min, max}, step} = slider.options;
  return [Math.round((max - min) / step) + 1, (slider.get() - min) / (max - min)];
}"""


class Drags(NamedTuple):
    fps: float
    lag_ms: float


def time_clicks(stage, case):
    """Return the median milliseconds from a press to the new picture."""
    mouse, spot, before = stage.page.mouse, stage.axes(), stage.count_points()
    stage.recorder("restart")
    for index, across in enumerate(np.linspace(LEFT, RIGHT, PRESSES)):
        mouse.move(*spot(across, case.click_heights[index % 3 == 0]))
        time.sleep(QUIET_S)
        mouse.down()
        _await_answer(stage)
        mouse.up()
    delay = _median_delay(stage)
    if before is not None and (added := stage.count_points() - before) != PRESSES:
        raise RuntimeError(f"{PRESSES} clicks added {added} points to {case.code}")
    return delay


def time_drags(stage, case, count=DRAGS):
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
    track.locator(".noUi-handle").focus()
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
    track.locator(".noUi-handle").hover()
    return _time_sweeps(stage, ends, y, passes, DRAGS)


def frames_at_rest(stage):
    """Return how many paints come while nothing is touched."""
    time.sleep(REST_S)
    refuse_complaints(stage.notebook)
    return stage.recorder("restart")


def _await_answer(stage):
    stage.recorder("answer", 1000 * PATIENCE_S)
    stage.recorder("quiet", 1000 * QUIET_S)


def _median_delay(stage):
    stage.settle(2 * QUIET_S)
    delays = [delay for delay in stage.recorder("delays")[WARM_UP:] if delay is not None]
    if len(delays) < 0.75 * (PRESSES - WARM_UP):
        raise RuntimeError(f"Only {len(delays)} of {PRESSES - WARM_UP} presses changed the picture")
    stage.recorder("restart")
    return median(delays)


def _time_sweeps(stage, ends, y, passes, count):
    """Press where the mouse is, and sweep between `ends`, with a pause after each drag."""
    mouse, (here, there), rates, lags = stage.page.mouse, ends, [], []
    time.sleep(QUIET_S)
    mouse.down()
    mouse.move(here, y)
    stage.settle(SHORT_WATCH_S)
    for _ in range(count):
        stage.recorder("restart")
        path = {"from": here, "to": there, "y": y, "passes": passes, "ms": 1000 * DRAG_S}
        stage.recorder("sweep", path)
        stage.settle(SHORT_WATCH_S if lags and max(lags) < 1000 * SHORT_WATCH_S else LONG_WATCH_S)
        changes = stage.recorder("changes")
        if not changes:
            raise RuntimeError("A drag did not change the picture")
        rates.append(sum(time <= 0 for time in changes) / DRAG_S)
        lags.append(max(0, *changes))
        if passes % 2:
            here, there = there, here
    mouse.move(here, y)
    mouse.up()
    stage.settle(QUIET_S)
    stage.recorder("restart")
    return Drags(median(rates), median(lags))
