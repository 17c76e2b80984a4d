"""Predictions of lesson 5: curved boundaries."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="line_on_a_ring",
        question="We fit logistic regression to x0 and x1. How many of the 120 points will it get "
        "wrong?",
        options=[
            Option("Nearly half", happens=True),
            Option(
                "About 15",
                "No straight line does that well. Wherever it lies, much of the ring is on the "
                "same side as the disk.",
            ),
            Option(
                "Almost none",
                "The sigmoid is curved, but it does not bend the boundary. That is where the "
                "score is 0: a straight line.",
            ),
        ],
        explanation="The boundary is a straight line, and no line has the disk on one side and "
        "the ring on the other.",
        blur_result=True,
    ),
    Prediction(
        name="other_shape",
        question="Solve z = 0 for x1. What shape is the boundary, and where is class 1?",
        options=[
            Option(
                "A circle, with class 1 outside",
                "A square in the score does not always make a circle. That takes both squares, "
                "with equal weights.",
            ),
            Option(
                "A straight line, with class 1 above",
                "The boundary is straight in the columns x0² and x1. Drawn over x0 and x1, it is "
                "curved.",
            ),
            Option("A parabola, with class 1 above", happens=True),
            Option(
                "A parabola, with class 1 below",
                "The weight of x1 is positive, so the score rises as you go up.",
            ),
        ],
        explanation="z = 0 gives x1 = 1 − x0², and a larger x1 gives a positive score.",
        blur_result=True,
    ),
    Prediction(
        name="raise_the_threshold",
        question="If you raise the threshold τ, what does the circle do?",
        options=[
            Option("It grows", happens=True),
            Option(
                "It shrinks",
                "It is the region of class 1 that shrinks, and that region is outside the circle.",
            ),
            Option(
                "It stays",
                "The weights alone do not fix the boundary. It lies where the probability equals "
                "τ.",
            ),
        ],
        explanation="A point now needs a higher score to be class 1, and scores are higher "
        "farther from the center.",
    ),
]
