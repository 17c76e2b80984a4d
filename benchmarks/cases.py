"""Each explorer at the sizes that the lessons use, and crowded with 5,000 points."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Slider:
    """A slider, and the part of its track, in fractions, over which the picture keeps changing."""

    label: str
    sweep: tuple[float, float] = (0.05, 0.95)


@dataclass(frozen=True)
class Case:
    """An expression that makes a figure, and where to work it.

    Heights are fractions of the figure's first axes. The clicks keep clear of the given points,
    because picking one up is less work than adding one.
    """

    code: str
    sliders: list[Slider] = field(default_factory=list)
    click_heights: tuple[float, float] = (0.95, 0.05)
    drag_height: float = 0.5
    drags: int = 3  # a pen that goes back over its own line changes nothing
    crowded: bool = False


BETWEEN_LABELS = {"click_heights": (0.65, 0.35), "drag_height": 0.65}
WITH_THRESHOLD = "controls=['logistic', 'threshold']"
THRESHOLD, SHIFT = Slider("threshold τ"), Slider("add to b")
DEGREE, PENALTY = Slider("degree"), Slider("penalty λ")
STEP, RATE = Slider("step"), Slider("learning rate")
SQUARE = Slider("w of x0²")

CASES = {
    "fit": Case("FitExplorer(*six_sizes(), 'both')", **BETWEEN_LABELS),
    "tumors": Case(f"FitExplorer(*radii(), {WITH_THRESHOLD})", [THRESHOLD], **BETWEEN_LABELS),
    "sigmoid": Case("SigmoidExplorer()", [Slider("weight w", (0.25, 0.75))]),
    "weights": Case("WeightsExplorer(*six_points())", [Slider("w of x0", (0.5, 1))]),
    "ring": Case("WeightsExplorer(*ring(120), squares=True)", [SQUARE]),
    "penguins": Case("BoundaryExplorer(*penguins())", [DEGREE]),
    "thyroid": Case("BoundaryExplorer(**thyroid_halves(), degree=6)", [DEGREE, PENALTY]),
    "spam": Case("ThresholdExplorer(*spam_scores(), roc=True, shift=True)", [SHIFT]),
    "descent": Case("DescentExplorer(*standardized_radii())", [STEP, RATE]),
    "launches": Case(
        "ResampleExplorer(*launches())", [Slider("resamples", (0.3, 0.95))], **BETWEEN_LABELS
    ),
    "species": Case("SoftmaxExplorer(*species(), 100)", [PENALTY]),
    "pad": Case("DigitExplorer(digit_reader())", click_heights=(0.8, 0.2), drags=1),
    "fit-5000": Case(
        f"FitExplorer(*overlapping(CROWD), {WITH_THRESHOLD})",
        [THRESHOLD],
        crowded=True,
        **BETWEEN_LABELS,
    ),
    "weights-5000": Case("WeightsExplorer(*ring(CROWD), squares=True)", [SQUARE], crowded=True),
    "boundary-5000": Case("BoundaryExplorer(*ring(CROWD), degree=6)", [DEGREE], crowded=True),
    "threshold-5000": Case(
        "ThresholdExplorer(*overlapping(CROWD), roc=True, shift=True)", [SHIFT], crowded=True
    ),
    "descent-5000": Case("DescentExplorer(*overlapping(CROWD))", [RATE], crowded=True),
}


def reference(name, size):
    """Return the case for "recipe" or "peer", in a figure of this size."""
    return Case(f"references.{name}{size}", **BETWEEN_LABELS)
