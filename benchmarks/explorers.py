"""The explorers in a real JupyterLab, beside the two references."""

from benchmarks import gestures
from benchmarks.browser import scratch_lab
from benchmarks.cases import CASES, reference
from benchmarks.relay import Relay
from benchmarks.report import Goal, Row
from benchmarks.stage import open_stage

SHARE_OF_FLOOR = {1: 0.9, 2: 0.7}  # by pixel ratio


def mouse(names, ratios):
    """Clicks and drags; `@2` is pixel ratio 2. `recipe` is ipympl's documented way, and fits
    nothing; `floor` sends ready-made frames. A click counts when the picture is nearly the final
    one, and a frame counts if it changed the picture. Medians of 12 clicks and of 3 drags.
    """

    def work(stage, case):
        yield "click", gestures.time_clicks(stage, case), "drag", gestures.time_drags(stage, case)

    return _compare(work, names, ratios)


def sliders(names, ratios):
    """The same goals for sliders. A step is an arrow key. A drag sweeps to and fro, at least one
    position every 16 ms; a slider with few positions is timed by its steps alone.
    """

    def work(stage, case):
        for slider in case.sliders:
            step, slides = gestures.time_steps(stage, slider), gestures.time_slides(stage, slider)
            yield f"{slider.label}: step", step, f"{slider.label}: drag", slides

    return _compare(work, names, ratios)


def link(names, ratios):
    """The lag at the end of one drag, through a relay of 5 Mbit/s each way and 40 ms there and
    back. The wait ends when the kernel has caught up and no frame has come for 2 s.
    """
    with scratch_lab() as lab, Relay(lab.port) as relay:
        for ratio in ratios:
            with open_stage(lab, ratio, relay.port) as stage:
                for name in names:
                    stage.show(CASES[name])
                    relay.slow = True
                    drag = gestures.time_drags(stage, CASES[name], count=1)
                    relay.slow = False
                    what = f"lag, after {drag.fps:g} fps"
                    yield Row(f"{name} @{ratio}", what, drag.lag_ms, "ms", Goal(1, "1 s", 1000))


def _compare(work, names, ratios):
    """Time the references once for each pixel ratio, then every case against them."""
    with scratch_lab() as lab:
        for ratio in ratios:
            with open_stage(lab, ratio) as stage:
                stage.show(CASES[names[0]])
                size = stage.size()
                ((_, delay, _, recipe),) = _work_on(stage, reference("recipe", size), size, work)
                ((_, _, _, floor),) = _work_on(stage, reference("floor", size), size, work)
                for name in names:
                    case, title = CASES[name], f"{name} @{ratio}"
                    soon = Goal(1 if case.crowded else 0.5, "recipe", delay)
                    smooth = (
                        Goal(1, "recipe", recipe.fps, at_least=True)
                        if case.crowded
                        else Goal(SHARE_OF_FLOOR[ratio], "floor", floor.fps, at_least=True)
                    )
                    for press, waited, drag, drags in _work_on(stage, case, size, work):
                        yield Row(title, press, waited, "ms", soon)
                        if drags:
                            yield Row(title, drag, drags.fps, "fps", smooth)
                            close = Goal(1, "recipe", recipe.lag_ms)
                            yield Row(title, f"{drag} lag", drags.lag_ms, "ms", close)
                    resting = gestures.frames_at_rest(stage)
                    yield Row(title, "at rest", resting, "frames", Goal(1, "0", 0))


def _work_on(stage, case, size, work):
    stage.show(case)
    if stage.size() != size:
        raise RuntimeError(f"{case.code} has a canvas of {stage.size()}, and the others of {size}")
    return list(work(stage, case))
