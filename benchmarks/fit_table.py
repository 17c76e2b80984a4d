"""`fit_table`, beside scikit-learn's pipeline that fills, scales and one-hot codes."""

from functools import partial

from sklearn.linear_model import LogisticRegression

from benchmarks.report import Goal, Row
from benchmarks.timing import FEW_ROWS, milliseconds
from labutils import fit_table
from tests.model.oracles import mixed_table, scikit_learn_pipeline

TABLES = {
    "a few columns": {"numbers": 4, "categories": (2, 3, 4)},
    "mostly numbers": {"numbers": 30, "categories": (3,)},
    "mostly words": {"numbers": 2, "categories": (2, 3, 5, 8, 12) * 3},
    "1,000 categories": {"numbers": 4, "categories": (3, 1000)},
}


def whole_tables():
    """From a raw frame with a tenth of its cells empty to a fitted model, with λ = 1. The pipeline
    has scikit-learn's default solver and tolerance, so it stops further from the lowest cost.
    Medians of 15 fits, and of three at 100,000 rows.
    """
    for rows, rounds in ((1000, 15), (FEW_ROWS, 3)):
        for name, shape in TABLES.items():
            frame, y = mixed_table(rows, **shape)
            pipeline = scikit_learn_pipeline(frame, LogisticRegression())
            fits = partial(fit_table, frame, y), partial(pipeline.fit, frame, y)
            ours, theirs = milliseconds(*fits, rounds=rounds)
            yield Row(
                f"{rows:,} rows, {name}", "fit_table", ours, "ms", Goal(1, "pipeline", theirs)
            )
