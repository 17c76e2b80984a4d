"""One feature: a straight line, a logistic curve or both, fitted again after every click."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import ArrayLike

from labutils.explorers.base import show_once
from labutils.explorers.editor import PointEditor, PointState
from labutils.explorers.points import Points
from labutils.explorers.settings import THRESHOLD, Choice, Start, chosen
from labutils.explorers.wording import (
    Columns,
    formula,
    names_of_classes,
    names_of_features,
    number,
    remark_on_fit,
    score_and_probability,
    wrong_count,
)
from labutils.live.controls import Button, Control
from labutils.live.gestures import Spot
from labutils.live.readout import Block
from labutils.model.fitting import fit_logistic
from labutils.model.inputs import (
    Floats,
    Labels,
)
from labutils.model.line import Line, fit_line
from labutils.model.logistic import LogisticModel, logit
from labutils.plots.scatter import Scatter, limits_around
from labutils.plots.style import FAINT, REGION_COLORS, dlc, label_text

Curves = bool | Literal["both"]
COLORS = {"line": dlc["dlorange"], "logistic": dlc["dlpurple"]}


@dataclass(frozen=True)
class FitState(PointState):
    """`given` is a (w, b) to show in place of a fit, until the first edit."""

    logistic: Curves
    given: tuple[float, float] | None
    threshold: float = 0.5

    @cached_property
    def line(self) -> Line | None:
        if self.given:
            return Line(np.array(self.given[:1]), self.given[1])
        return fit_line(self.points.X, self.points.y) if len(self.points) else None

    @cached_property
    def curve(self) -> LogisticModel | None:
        if self.given:
            return LogisticModel(*self.given)
        return fit_logistic(self.points.X, self.points.y) if len(self.points) else None

    @property
    def models(self) -> dict[str, Line | LogisticModel]:
        """The models on show. The last one makes the decisions."""
        shown: dict[str, Line | LogisticModel | None] = {
            "line": self.line if self.logistic is not True else None,
            "logistic": self.curve if self.logistic else None,
        }
        return {name: model for name, model in shown.items() if model}

    @property
    def model(self) -> Line | LogisticModel | None:
        return self.curve if self.logistic else self.line

    def decisions(self, X: ArrayLike) -> Labels:
        return self.model.predict(X, self.threshold) if self.model else self.points.y

    def boundary(self, model: Line | LogisticModel) -> float:
        """Return the x at which the model reaches the threshold, or nan if it is flat."""
        level = self.threshold if isinstance(model, Line) else logit(self.threshold)
        flat = abs(model.w[0]) * max(np.abs(self.points.X).max(initial=0), 1) < 1e-12
        return np.nan if flat else float((level - model.b) / model.w[0])


class FitExplorer(PointEditor[FitState]):
    """Click to add examples with one feature, and watch the fit follow.

    `logistic` is True for the logistic curve, False for the straight line, or "both".
    `controls` may hold "logistic" and "threshold". `start` is a (w, b) to show before any fit.
    """

    shown_settings: list[str]
    description = (
        "Examples at height 0 or 1 along one feature, with the fitted line or curve. "
        "The boundary stands where it crosses the threshold."
    )

    logistic = Choice("fit", {"line": False, "logistic": True, "both": "both"})
    threshold = THRESHOLD
    given = Start(optional=True)

    def __init__(
        self,
        x: ArrayLike,
        y: ArrayLike,
        logistic: Curves = True,
        *,
        feature_names: Sequence[str] | None = None,
        class_names: Sequence[str] | None = None,
        limits: ArrayLike | None = None,
        controls: Sequence[str] = ("logistic",),
        start: tuple[ArrayLike, ArrayLike] | None = None,
    ) -> None:
        points = Points.of(x, y, columns=1)
        bounds = limits_around(points.X, limits)
        if limits is None:  # room on the right for one very large example
            bounds[0, 1] += 2.3 * np.ptp(bounds)
        self.shown_settings = chosen(controls, ["logistic", "threshold"])
        names = names_of_features(x, feature_names, 1), names_of_classes(class_names)
        super().__init__(FitState(points, logistic, start), bounds, *names)  # type: ignore[arg-type]

    @property
    def x(self) -> Floats:
        """The points' one feature."""
        return self.X[:, 0]

    @property
    def model(self) -> Line | LogisticModel | None:
        """The logistic model, or the line if only that is shown. None with no points."""
        return self.state.model

    @property
    def line(self) -> Line | None:
        """The least-squares line. None with no points."""
        return self.state.line

    def with_points(self, state: FitState, points: Points) -> FitState:
        return replace(state, points=points, given=None)

    def label_at(self, spot: Spot) -> int:
        return int(spot.y >= 0.5)

    def numbers_at(self, features: Floats) -> str:
        model = self.model
        if isinstance(model, Line):
            return f"height = {number(model.height(features)[0])}"
        return score_and_probability(model, features, self.threshold) if model else ""

    def controls(self) -> list[Control]:
        fit = Button("Fit", lambda: self.change(given=None), lambda: bool(self.given))
        return [*super().controls(), *([fit] if self.history.start.given else [])]

    def draw(self, ax: Axes) -> None:
        self._ax = ax
        ax.set(
            xlim=self.limits[0], ylim=(-0.25, 1.35), yticks=[0, 0.5, 1], title="Fit and boundary"
        )
        ax.set(xlabel=label_text(self.feature_names[0], 48), ylabel="label y, and the fit")
        ax.locator_params("x", steps=[1, 2, 5, 10])
        self._scatter = Scatter(ax, self.state.points, self.class_names)
        self._regions = {
            label: Rectangle(
                (0, -1), 0, 3, fc=REGION_COLORS[label], lw=0, label=f"predicts {label}"
            )
            for label in (1, 0)
        }
        for region in self._regions.values():
            ax.add_artist(region)
        self._level = ax.axhline(0.5, color=FAINT, linewidth=1, linestyle=":", label="threshold")
        self._fits, self._boundaries = {}, {}
        curves = _names_shown("both" if "logistic" in self.shown_settings else self.logistic)
        for name, color in COLORS.items():
            label = name if name in curves else None
            (self._fits[name],) = ax.plot([], [], color=color, label=label)
            self._boundaries[name] = ax.axvline(np.nan, color=color, linewidth=1.5, linestyle="--")
        ax.plot([], [], "--", color=FAINT, linewidth=1.5, label="boundary")

    def update(self, state: FitState) -> None:
        left, right = self._ax.get_xbound()
        grid, models = np.linspace(left, right, 400), state.models
        self._level.set_ydata([state.threshold] * 2)
        for name in COLORS:
            model = models.get(name)
            self._fits[name].set_data((grid, _height(model, grid)) if model else ([], []))
            self._boundaries[name].set_xdata([state.boundary(model) if model else np.nan] * 2)

        for region in self._regions.values():
            region.set(x=left, width=0)
        if state.model:
            split = np.clip(np.nan_to_num(state.boundary(state.model), nan=left), left, right)
            for low, high in ((left, split), (split, right)):
                if high > low:
                    (label,) = state.decisions([(low + high) / 2])
                    self._regions[label].set(x=low, width=high - low)
        self._scatter.move(state.points, state.decisions(state.points.X))

    def readout(self, state: FitState) -> list[Block]:
        points, models = state.points, state.models
        rows, words = [["", "boundary", "wrong"]], []
        for name, model in models.items():
            at, decisions = state.boundary(model), model.predict(points.X, state.threshold)
            where = "none" if np.isnan(at) else f"x = {number(at)}"
            rows.append([name, where, wrong_count(points.y, decisions)])
            score = formula(model.w.tolist(), ["x"], model.b)
            words.append(f"Line: {score}" if name == "line" else f"Score: z = {score}")
        if len(models) == 2:
            words.append("Shading and yellow marks follow the logistic curve.")
        if state.given:
            words.append("These are the starting weights. Add a point or press Fit.")
        else:
            words += remark_on_fit(points.X, points.y, state.model)
        return [*([rows] if models else []), *words, *points.sample_note()]

    def columns(self, state: FitState) -> Columns:
        X = state.points.X
        heights = {name: _height(model, X) for name, model in state.models.items()}
        return {**state.points.columns(), **heights, "decision": state.decisions(X)}


def _height(model: Line | LogisticModel, x: Floats) -> Floats:
    return model.height(x) if isinstance(model, Line) else model.probability(x)


def _names_shown(logistic: Curves) -> list[str]:
    return list(COLORS) if logistic == "both" else ["logistic" if logistic else "line"]


def plt_one_addpt_onclick(
    x: ArrayLike, y: ArrayLike, w: ArrayLike, b: float, logistic: bool = True
) -> FitExplorer:
    """Show a `FitExplorer` that starts from `w` and `b`, and return it."""
    explorer = FitExplorer(x, y, logistic, start=(w, b))
    show_once(explorer)
    return explorer
