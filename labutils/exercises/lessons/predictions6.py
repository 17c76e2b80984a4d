"""Predictions of lesson 6: log loss."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="cost_when_right",
        question="The model decides all six points correctly. What is its cost?",
        options=[
            Option(
                "Exactly 0",
                "A right decision still has a loss. The loss is 0 only for a probability of "
                "exactly 1 for the true class.",
            ),
            Option("Between 0 and 0.693", happens=True),
            Option(
                "More than 0.693",
                "A right decision gives the true class at least 0.5, so its loss is at most 0.693.",
            ),
        ],
        explanation="Each true class gets a probability above 0.5 but under 1, so each loss is "
        "above 0 and under ln 2.",
        blur_result=True,
    ),
    Prediction(
        name="loss_at_forty",
        question="For a benign tumor, the loss grows with the score. What will `textbook_loss` "
        "give at z = 40?",
        options=[
            Option(
                "About 1", "It is the probability that stops at 1. The loss has no upper limit."
            ),
            Option(
                "About 40",
                "That is the true loss. But a formula that is right on paper can fail in a "
                "computer, which rounds.",
            ),
            Option("Infinity", happens=True),
        ],
        explanation="The true loss is 40. But the computer rounds p to exactly 1, and the formula "
        "then takes ln 0.",
        blur_result=True,
    ),
]
