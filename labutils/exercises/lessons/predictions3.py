"""Predictions of lesson 3: decision boundary."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="double_everything",
        question="If you double both weights and the bias, what does the boundary do?",
        options=[
            Option(
                "It moves away from the origin",
                "The bias alone does not set the distance from the origin. Its size compared with "
                "the weights does.",
            ),
            Option("It stays where it is", happens=True),
            Option(
                "It becomes steeper",
                "Larger weights make the probability change faster. The line's direction depends "
                "only on the ratio of the two weights.",
            ),
        ],
        explanation="Every score doubles, and twice 0 is still 0. Only the probabilities change: "
        "the model becomes surer.",
    ),
    Prediction(
        name="which_cross_pulls",
        question="Which moves the boundary more: a new cross far out among the crosses, or a new "
        "cross among the circles?",
        options=[
            Option(
                "The one far out among the crosses",
                "A far-away point pulled the straight line of lesson 1. Logistic regression is "
                "already sure and right there, so it has nothing to correct.",
            ),
            Option("The one among the circles", happens=True),
            Option(
                "Both move it equally",
                "Points do not pull equally. The farther a point's probability is from its label, "
                "the harder it pulls.",
            ),
        ],
        explanation="A point pulls as hard as its probability is far from its label. A cross "
        "among the circles has a probability near 0, and the label 1.",
    ),
    Prediction(
        name="above_or_below",
        question="The weight of the depth is negative, and depth is on the vertical axis. Where "
        "is class 1?",
        options=[
            Option(
                "Above the line",
                "Class 1 is not always above. It is the side with positive scores, and the signs "
                "of the weights say which side that is.",
            ),
            Option("Below the line", happens=True),
            Option(
                "The weights do not tell us",
                "They do: a negative weight means that the score falls as that feature grows.",
            ),
        ],
        explanation="With a negative weight, less depth gives a higher score.",
        blur_result=True,
    ),
]
