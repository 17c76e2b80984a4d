"""Predictions of lesson 12: your own data."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="beat_the_baseline",
        question="For the penguins, the baseline gets about half right, and no column alone has an "
        "AUC above 0.8. How many will the model get right?",
        options=[
            Option(
                "About 5 in 10",
                "A column is not useless because the classes overlap in it, as long as one class "
                "lies a little to one side.",
            ),
            Option(
                "About 7 in 10",
                "A model is not limited by its best single feature. Features that are weak alone "
                "can be strong together.",
            ),
            Option("About 9 in 10", happens=True),
        ],
        explanation="Each feature is weak alone, but together they separate the penguins well.",
        blur_result=True,
    ),
    Prediction(
        name="true_accuracy",
        question="The model was tested on 333 penguins. How far from that result could its "
        "accuracy on all such penguins be?",
        options=[
            Option("About 3 percentage points", happens=True),
            Option(
                "A tenth of a percentage point",
                "That takes a huge table. Here one more error changes the accuracy by more.",
            ),
            Option(
                "Not at all: we measured it",
                "One accuracy is not exact. Other rows would give another number.",
            ),
        ],
        explanation="Even with hundreds of rows, luck moves an accuracy by a few points.",
        blur_result=True,
    ),
]
