"""Predictions of lesson 1: classification."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="far_tumor",
        question="We meet a seventh tumor, very large and plainly malignant. The line already "
        "decides such a tumor correctly. If we add it and fit again, what does the boundary do?",
        options=[
            Option(
                "It moves left",
                "A new malignant tumor does not always widen class 1. This one flattens the line, "
                "which then reaches 0.5 at a larger x.",
            ),
            Option("It moves right", happens=True),
            Option(
                "It stays",
                "A correct, easy example can still hurt: the fit counts the distance from the "
                "line to each label, not the wrong decisions.",
            ),
        ],
        explanation="At the new tumor the line is far above 1. The fit counts that as an error "
        "and makes the line flatter, so it reaches 0.5 at a larger x.",
    ),
]
