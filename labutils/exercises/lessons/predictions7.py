"""Predictions of lesson 7: gradient descent."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="other_start",
        question="If you start at another place on the map, where does the path lead?",
        options=[
            Option("To the same place", happens=True),
            Option(
                "To another low place, near that start",
                "Some costs have several low places, but the log loss of this model has only one.",
            ),
        ],
        explanation="The bowl has only one bottom. The start changes the path, and the number of "
        "steps.",
    ),
    Prediction(
        name="larger_rate",
        question="A larger rate takes longer steps. Does it always arrive sooner?",
        options=[
            Option(
                "Yes, always",
                "A step follows the slope at its start. If it is too long, it crosses the bottom "
                "and lands high on the other side.",
            ),
            Option("Only up to some rate", happens=True),
            Option(
                "No, the smallest rate is best",
                "A tiny rate is safe, but it can need many thousands of steps.",
            ),
        ],
        explanation="Steps that are too long jump across the bottom, and never come to rest.",
    ),
    Prediction(
        name="raw_radius",
        question="The best curve through the tumors is the same as before. How will 100 steps of "
        "gradient descent go?",
        options=[
            Option(
                "As before: units do not matter",
                "Units do not change the best curve, but they change the shape of the bowl.",
            ),
            Option("It ends far from the best, at every rate", happens=True),
            Option(
                "The cost goes flat at once, so it has arrived",
                "A flat cost does not mean that the run is finished. Here it is flat, and far "
                "above the lowest cost.",
            ),
        ],
        explanation="The bowl becomes a long, narrow valley. A small rate crawls along it, and a "
        "large one bounces between its walls.",
        blur_result=True,
    ),
    Prediction(
        name="where_w_settles",
        question="We let gradient descent run for longer and longer. What does `w` do?",
        options=[
            Option(
                "It settles at one best value",
                "There is no best value here. For every `w`, a larger one has a lower cost.",
            ),
            Option("It keeps growing", happens=True),
            Option(
                "It stops once every tumor is right",
                "Gradient descent lowers the cost, not the count of errors. A right decision "
                "still has a loss.",
            ),
        ],
        explanation="Once every point is right, a steeper curve always has a lower cost.",
        blur_result=True,
    ),
]
