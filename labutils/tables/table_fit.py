"""Logistic regression on a table as it comes: numbers, words and gaps."""

from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from labutils.model.inputs import as_labels, as_number, check_same_length
from labutils.model.one_hot import fit_coded

if TYPE_CHECKING:  # it needs pandas, which waits for the first table
    from labutils.tables.table_model import TableModel


def fit_table(frame: Any, labels: ArrayLike, lambda_: float = 1) -> "TableModel":
    """Learn from these rows how to turn each column into numbers, and fit to those numbers."""
    from labutils.tables.table_model import TableCoding, TableModel, as_frame

    frame, y = as_frame(frame), as_labels(labels, "labels")
    lambda_ = as_number(lambda_, "lambda_", 0)
    check_same_length(frame=frame.index.to_numpy(), labels=y)
    if frame.empty:
        raise ValueError(f"frame has the shape {frame.shape}. A fit needs a row and a column.")
    coding = TableCoding.learn(frame)
    rows = coding.code(frame)
    fit = fit_coded(rows, y, lambda_)
    return TableModel(fit.w, fit.b, fit.converged, fit.separable, coding, (rows, y))
