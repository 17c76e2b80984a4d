"""Predictions of lesson 9: your own data."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="beat_the_baseline",
        question="For the penguins, the baseline gets about half right. From their histograms, "
        "how many will the model get right?",
        options=[
            Option(
                "About 5 in 10",
                "Histograms that overlap are not useless, as long as one class lies a little to "
                "one side.",
            ),
            Option(
                "About 7 in 10",
                "A model is not limited by its best single feature. Features that overlap alone "
                "can separate together.",
            ),
            Option("About 9 in 10", happens=True),
        ],
        explanation="Each feature overlaps alone, but together they separate the penguins well.",
        blur_result=True,
    ),
    Prediction(
        name="true_accuracy",
        question="The penguins' test has 67 rows. How far from its result could the accuracy on "
        "all such penguins be?",
        options=[
            Option("About 10 percentage points", happens=True),
            Option(
                "About 1 percentage point",
                "That takes thousands of test rows. Here a single penguin is worth more than a "
                "point.",
            ),
            Option(
                "Not at all: we measured it",
                "One accuracy is not exact. Other test rows would give another number.",
            ),
        ],
        explanation="With so few test rows, luck matters: the range runs from 76% to 93%.",
        blur_result=True,
    ),
]
