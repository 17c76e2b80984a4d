"""Predictions of lesson 4: thresholds."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="false_alarms",
        question="Suppose that we want to miss fewer than 10 cancers. How many false alarms will "
        "there be?",
        options=[
            Option(
                "Fewer than now",
                "That would take a higher threshold, which is not safer here: it misses more "
                "cancers. Fewer misses mean more false alarms.",
            ),
            Option(
                "About 60",
                "The trade is not one for one. The last few cancers lie among many benign tumors.",
            ),
            Option("More than 100", happens=True),
        ],
        explanation="The last few cancers have low probabilities, as most benign tumors do. At τ "
        "= 0.1 we miss 9, with 145 false alarms.",
    ),
    Prediction(
        name="lower_the_threshold",
        question="When you lower the threshold, what happens to the tumors' probabilities?",
        options=[
            Option("They stay the same", happens=True),
            Option(
                "They rise",
                "More tumors are decided as class 1, but only because we ask for less. The model "
                "says what it said before.",
            ),
            Option(
                "They change, since the model is fitted again",
                "The threshold takes no part in the fit. It is used afterward, on probabilities "
                "that are fixed.",
            ),
        ],
        explanation="The threshold turns probabilities into decisions. It does not touch the "
        "weights.",
    ),
    Prediction(
        name="shift_the_bias",
        question="One way sets τ to 0.1. The other keeps τ at 0.5, and adds 2.2 to the bias. What "
        "is the same in both?",
        options=[
            Option(
                "The decisions and the probabilities",
                "The bias is part of the model, so it changes every probability. The threshold "
                "changes none.",
            ),
            Option("Only the decisions", happens=True),
            Option(
                "Only the probabilities",
                "Probabilities come from the scores, and a larger bias raises every score.",
            ),
            Option(
                "Neither",
                "Both rules ask the same of a tumor: that its old score is at least −2.2.",
            ),
        ],
        explanation="Both put the boundary in the same place. But the larger bias raises every "
        "probability, and the threshold does not.",
    ),
    Prediction(
        name="spam_threshold",
        question="Which of the three thresholds has the lowest total price now?",
        options=[
            Option(
                "τ = 0.1",
                "A low threshold is not always the careful one. It gives more false alarms, and "
                "here those are the expensive error.",
            ),
            Option(
                "τ = 0.5",
                "That threshold suits two errors with the same price. Here one is nine times as "
                "bad as the other.",
            ),
            Option("τ = 0.9", happens=True),
        ],
        explanation="A false alarm is expensive, so the filter should say spam only when it is "
        "very sure.",
        blur_result=True,
    ),
    Prediction(
        name="never_spam",
        question="Which is more accurate: the fitted model at τ = 0.5, or the filter that never "
        "says spam?",
        options=[
            Option(
                "The model, by far",
                "High accuracy does not prove that a model has learned anything. When one class "
                "is rare, always naming the other is nearly always right.",
            ),
            Option("They are about equal", happens=True),
            Option(
                "The filter, by far",
                "The model also calls nearly every email genuine, so it is nearly always right "
                "too.",
            ),
        ],
        explanation="Nearly every email is genuine, so both are nearly always right: 98.8% for "
        "the model, and 98.9% for the filter.",
        blur_result=True,
    ),
]
