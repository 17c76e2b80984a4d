"""The explorers in a real JupyterLab, beside the two references."""

from benchmarks import gestures
from benchmarks.browser import scratch_lab
from benchmarks.cases import CASES, reference
from benchmarks.relay import Relay
from benchmarks.report import Goal, Row
from benchmarks.stage import open_stage

# The share of the moves that should get a new picture, by pixel ratio.
SIX_POINT_SHARE, LESSON_SHARE = {1: 0.9, 2: 0.7}, {1: 0.7, 2: 0.6}


def explorers(names, ratios):
    """Clicks, slider steps and drags; `@2` is pixel ratio 2. `recipe` is ipympl's documented way,
    and fits nothing; bqplot does the work of the case `fit`. A click or an arrow key counts when
    the picture is nearly the final one: medians of 12. A drag makes 60 moves a second, and its
    share is that of the moves which changed the picture: medians of 3.
    """
    with scratch_lab() as lab:
        for ratio in ratios:
            with open_stage(lab, ratio) as stage:
                stage.show(CASES["fit"])
                size = stage.size()
                recipe_ms, recipe = _by_mouse(stage, reference("recipe", size))
                for name in names:
                    case, title = CASES[name], f"{name} @{ratio}"
                    soon = Goal(1 if case.crowded else 1 / 3, "recipe", recipe_ms)
                    smooth = Goal(LESSON_SHARE[ratio], "every move", 1, at_least=True)
                    if case.crowded:
                        smooth = Goal(1, "recipe", recipe.share, at_least=True)
                    click_ms, drags = _by_mouse(stage, case)
                    yield Row(title, "click", click_ms, "ms", soon)
                    yield Row(title, "drag", drags.share, "", smooth)
                    for slider in case.sliders:
                        step_ms = gestures.time_steps(stage, slider)
                        yield Row(title, f"{slider.label}: step", step_ms, "ms", soon)
                        if slides := gestures.time_slides(stage, slider):
                            yield Row(title, f"{slider.label}: drag", slides.share, "", smooth)
                    if name == "fit":
                        peer_ms, peer = _by_mouse(stage, reference("peer", size))
                        yield Row(title, "click", click_ms, "ms", Goal(0.5, "bqplot", peer_ms))
                        for goal in (
                            (SIX_POINT_SHARE[ratio], "every move", 1),
                            (1, "bqplot", peer.share),
                        ):
                            yield Row(title, "drag", drags.share, "", Goal(*goal, at_least=True))


def link(names, ratios):
    """The lag at the end of one drag, through a relay of 5 Mbit/s each way and 40 ms there and
    back, at the higher pixel ratio. Then 20 clicks with no pause, of which none may be lost.
    """
    with (
        scratch_lab() as lab,
        Relay(lab.port) as relay,
        open_stage(lab, max(ratios), relay.port) as stage,
    ):
        for name in names:
            stage.show(CASES[name])
            relay.slow = True
            drag = gestures.time_drags(stage, CASES[name], count=1)
            yield Row(name, "lag", drag.lag_ms, "ms", Goal(1, "200 ms", 200))
            if stage.count_points() is not None:
                lost = gestures.lost_clicks(stage, CASES[name])
                yield Row(name, "lost", lost, "clicks", Goal(1, "0", 0))
            relay.slow = False


def _by_mouse(stage, case):
    stage.show(case)
    return gestures.time_clicks(stage, case), gestures.time_drags(stage, case, case.drags)
