import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from labutils import fit_table, read_table
from tests.model.oracles import mixed_table, scikit_learn_model, scikit_learn_pipeline

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

SHOP = pd.DataFrame(
    {
        "age": [20, 30, None, 40, 70, 25, 35, 45],
        "plan": ["basic", "basic", "plus", "plus", "basic", None, "basic", "gold"],
    }
)
BOUGHT = [0, 1, 1, 0, 1, 0, 0, 1]


def statsmodels_ratios(frame, y):
    """Return statsmodels' odds ratios and intervals, under our names for the rows."""
    columns = dict(frame.select_dtypes("number"))
    for name in frame.select_dtypes(exclude="number"):
        sizes = frame[name].value_counts()
        first, *others = sorted(sizes.index, key=lambda word: (-sizes[word], word))
        columns |= {f"{name}: {word} vs {first}": (frame[name] == word) * 1.0 for word in others}
    fit = sm.Logit(y, pd.DataFrame(columns).assign(b=1.0)).fit(disp=0, tol=1e-12)
    table = np.exp(pd.concat([fit.params, fit.conf_int()], axis=1)).drop("b")
    return table.set_axis(["odds_ratio", "low", "high"], axis=1)


@pytest.mark.parametrize("lambda_", [0.01, 1, 100])
@pytest.mark.parametrize(
    ("rows", "numbers", "categories"), [(60, 3, (2, 4)), (300, 0, (3, 5)), (4000, 6, (2, 9, 60))]
)
def test_the_probabilities_are_those_of_scikit_learns_pipeline(rows, numbers, categories, lambda_):
    frame, y = mixed_table(2 * rows, numbers, categories)
    pipeline = scikit_learn_pipeline(frame, scikit_learn_model(lambda_)).fit(frame[:rows], y[:rows])
    model = fit_table(frame[:rows], y[:rows], lambda_)
    assert model.converged
    assert model.probability(frame) == pytest.approx(pipeline.predict_proba(frame)[:, 1], abs=1e-4)


def test_a_thousand_categories_all_keep_what_they_tell():
    frame, y = mixed_table(12_000, numbers=1, categories=(1000,))
    train, held = frame[:8000], frame[8000:]
    pipeline = scikit_learn_pipeline(frame, LogisticRegression()).fit(train, y[:8000])
    model = fit_table(train, y[:8000])
    theirs = roc_auc_score(y[8000:], pipeline.decision_function(held))
    assert roc_auc_score(y[8000:], model.probability(held)) == pytest.approx(theirs, abs=0.002)
    assert model.odds_ratios()[["low", "high"]].isna().all(axis=None)  # too many weights for them
    assert np.isfinite(fit_table(train, y[:8000], lambda_=0).probability(held)).all()


@pytest.mark.parametrize(("rows", "categories"), [(300, (2, 4)), (12_000, (3, 210))])
def test_with_no_penalty_the_ratios_and_intervals_equal_statsmodels(rows, categories):
    frame, y = mixed_table(rows, categories=categories, gaps=0)
    ours = fit_table(frame, y, lambda_=0).odds_ratios()
    pd.testing.assert_frame_equal(ours, statsmodels_ratios(frame, y), rtol=1e-5)


def test_a_ratio_is_what_the_penalized_model_does_to_the_odds():
    model, case = fit_table(SHOP, BOUGHT), {"age": 30, "plan": "basic"}
    changes = {"age": {"age": 31}, "plan: plus vs basic": {"plan": "plus"}}
    changes |= {"plan: gold vs basic": {"plan": "gold"}, "plan: (gap) vs basic": {"plan": None}}
    steps = {k: model.linear_score(case | changes[k]) - model.linear_score(case) for k in changes}
    assert dict(model.odds_ratios().odds_ratio) == {
        k: pytest.approx(np.exp(steps[k][0])) for k in steps
    }


@pytest.mark.parametrize(("rows", "lambda_"), [(23, 1), (200, 100)])
def test_under_a_penalty_the_intervals_still_hold_the_truth_95_times_in_100(rows, lambda_):
    random, hits = np.random.default_rng(0), []
    for _ in range(150):
        x, word = random.normal(size=rows), np.where(np.arange(rows) % 3, "a", "b")
        y = random.random(rows) < expit(1.5 * x - (word == "b"))
        ratios = fit_table({"x": x, "word": word}, y, lambda_).odds_ratios()
        assert ratios.odds_ratio.between(ratios.low, ratios.high).all()
        hits.append((ratios.low <= np.exp([1.5, -1])) & (np.exp([1.5, -1]) <= ratios.high))
    assert np.mean(hits) >= 0.93


@pytest.mark.parametrize("lambda_", [0, 1])
def test_separable_rows_fix_no_ratio(lambda_):
    model = fit_table({"income": np.arange(20) * 1e6}, np.arange(20) > 9, lambda_)
    assert model.odds_ratios().loc["income", ["low", "high"]].tolist() == [0, np.inf]
    assert model.separable == (lambda_ == 0)


def test_only_the_ratios_that_the_data_does_not_fix_lose_their_intervals():
    frame, y = mixed_table(400, gaps=0)
    pure = (y == 1) & (np.arange(400) < 30)
    odd = frame.assign(twice=2 * frame.x0, same=7.1, flag=np.where(pure, "on", "off"))
    ratios = fit_table(odd, y, lambda_=0).odds_ratios()
    free = ["x0", "twice", "same", "flag: on vs off"]
    assert ratios.loc[free, ["low", "high"]].to_numpy().tolist() == [[0, np.inf]] * 4
    expected = statsmodels_ratios(frame[~pure], y[~pure]).loc[["x1", "x2"]]
    pd.testing.assert_frame_equal(ratios.loc[["x1", "x2"]], expected, rtol=1e-5)


def test_filling_and_scaling_come_from_the_training_rows():
    model, filled = fit_table(SHOP, BOUGHT), SHOP.age.fillna(35)
    rows = pd.DataFrame({"plan": ["gold", None, "new"], "age": [None, 500, 35], "other": "x"})
    coded = model.coded(rows)
    assert list(coded.age) == pytest.approx(
        (np.array([35, 500, 35]) - filled.mean()) / np.std(filled)
    )
    ones = [list(coded.columns[row == 1]) for row in coded.to_numpy()]
    assert ones == [["age: (gap)", "plan: gold"], ["plan: (gap)"], []]
    assert model.linear_score(rows) == pytest.approx(coded.to_numpy() @ model.w + model.b)


def test_one_case_may_come_in_any_usual_form_and_spelling():
    model = fit_table(SHOP, BOUGHT)
    expected = model.probability(SHOP)[3:4]
    for case in ({"Plan": " Plus", "age ": "40"}, SHOP.iloc[3], [{"age": 40, "plan": "plus"}]):
        assert model.probability(case) == pytest.approx(expected)
    gaps = [model.probability({"age": gap, "plan": gap})[0] for gap in (None, pd.NA, "n.a.", "")]
    assert len(set(gaps)) == 1
    assert model.predict(SHOP[:0]).shape == (0,)


def test_numbers_that_stand_for_categories_are_found_however_they_are_typed():
    table = read_table(
        pd.DataFrame({"floor": [1, 2, 3] * 4, "y": [0, 0, 1] * 4}), categories="floor"
    )
    model = fit_table(table.frame, table.labels)
    assert [model.predict({"floor": floor})[0] for floor in (3, 3.0, "3", 2)] == [1, 1, 1, 0]


def test_an_unseen_category_counts_as_an_average_one_or_with_no_penalty_as_the_commonest():
    rows = {"age": 30, "plan": ["new", "basic", "plus", "gold", None]}
    new, *known = fit_table(SHOP, BOUGHT).linear_score(rows)
    assert new == pytest.approx(np.mean(known))
    new, basic, *_ = fit_table(SHOP, BOUGHT, lambda_=0).linear_score(rows)
    assert new == pytest.approx(basic)


@pytest.mark.parametrize("lambda_", [0, 1])
@pytest.mark.parametrize("later", [1e6, "word"])
def test_a_column_that_is_empty_in_training_has_no_say(lambda_, later):
    frame, y = mixed_table(200)
    model = fit_table(frame.assign(empty=np.nan), y, lambda_)
    expected = fit_table(frame, y, lambda_).probability(frame)
    assert model.probability(frame.assign(empty=later)) == pytest.approx(expected)


def test_cautions_name_what_is_unlike_the_training_rows():
    model = fit_table(SHOP, BOUGHT)
    assert model.cautions({"age": 70, "plan": "x"})[0].startswith("plan: no training row has 'x'")
    assert model.cautions({"age": 71, "plan": "gold"}) == [
        "age: the training rows run from 20 to 70. Outside them: 71.",
        "plan: 'gold' is in only 1 training row.",
    ]
    frame, y = mixed_table(200, gaps=0)
    assert fit_table(frame, y).cautions(frame) == []
    assert "no training row has a gap" in fit_table(frame, y).cautions(frame.assign(x0=None))[0]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda model: model.probability([[30, "plus"]]), "no column 'age'"),
        (lambda _: fit_table(SHOP, [0, 1]), "frame has 8 but labels has 2"),
        (lambda _: fit_table(SHOP[[]], BOUGHT), "needs a row and a column"),
        (lambda _: fit_table(SHOP[["age", "age"]], BOUGHT), "More than one column"),
        (lambda _: fit_table(SHOP.assign(day=pd.Timestamp(0)), BOUGHT), "'day' holds datetime"),
        (lambda _: fit_table("shop.csv", BOUGHT), "Give a DataFrame"),
        (lambda _: fit_table(SHOP, BOUGHT, -1), "lambda_ must be"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises(ValueError, match=words):
        call(fit_table(SHOP, BOUGHT))


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ({"age": 3}, "no column 'plan'. They have 'age'"),
        ({"age": "old", "plan": "a"}, "'age' needs .* 'old'"),
        ({"age": np.inf, "plan": "a"}, "infinite value"),
        ({"Age": 3, "AGE": 4, "plan": "a"}, "More than one column is named 'age'"),
    ],
)
def test_a_slip_in_a_new_case_is_shown_as_one_line(case, words):
    with pytest.raises(ValueError, match=words) as caught:
        fit_table(SHOP, BOUGHT).probability(case)
    assert caught.value._render_traceback_() == [f"ValueError: {caught.value}\n"]


def test_columns_that_differ_only_in_case_stay_apart():
    frame = pd.DataFrame({"t": [1, 2, 3, 4, 5, 6], "T": [3, 1, 2, 2, 3, 1]})
    model = fit_table(frame, [0, 0, 1, 0, 1, 1])
    assert model.probability({"T": 1, "t": 2}) == pytest.approx(model.probability(frame)[1])


def test_a_large_table_with_no_best_fit_says_so_too():
    frame, y = mixed_table(8000, numbers=2, categories=(20,), gaps=0)
    assert fit_table(frame, frame.x0 > 5, lambda_=0).separable
    model = fit_table(frame, y | (frame.word0 == "w3"), lambda_=0)
    assert (model.converged, model.separable) == (False, False)
    assert np.isinf(model.odds_ratios().high).sum() == 1
