"""Predictions of lesson 9: words and gaps."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="numbered_categories",
        question="57% of the children survived. With child = 1, man = 2 and woman = 3, what "
        "probability will the model give to a child?",
        options=[
            Option(
                "About 57%",
                "One weight cannot give each category a probability of its own. The curve only "
                "rises, or only falls.",
            ),
            Option(
                "Between a man's and a woman's",
                "The model knows only the numbers, and 1 does not lie between 2 and 3.",
            ),
            Option("Less than a man's", happens=True),
        ],
        explanation="The curve must rise from man to woman, so it also rises from child to man. "
        "A child gets 11%.",
        blur_result=True,
    ),
    Prediction(
        name="who_is_dropped",
        question="41% of the passengers with a known age survived. How did those with no age do?",
        options=[
            Option(
                "About the same",
                "That is true only if gaps fall by chance. Most gaps have a cause.",
            ),
            Option("Clearly worse", happens=True),
            Option(
                "Clearly better",
                "Most of the gaps are in third class, where fewer passengers survived.",
            ),
        ],
        explanation="Only 28% of them survived. A gap can tell something about the label.",
        blur_result=True,
    ),
    Prediction(
        name="accuracy_of_class",
        question="A model of age and sex gets 78.0% right. Class matters a great deal for who "
        "survived. How much accuracy will it add?",
        options=[
            Option("Less than 1 percentage point", happens=True),
            Option(
                "About 5 percentage points",
                "A better probability adds accuracy only if it crosses the threshold.",
            ),
            Option(
                "More than 10 percentage points",
                "In each class, most men died and about half or more of the women survived. So "
                "the best decisions hardly change.",
            ),
        ],
        explanation="Class changes the probabilities a lot, but few of them cross the threshold.",
        blur_result=True,
    ),
]
