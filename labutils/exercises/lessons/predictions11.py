"""Predictions of lesson 11: more than two classes."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="three_regions",
        question="With two classes, the boundary is one straight line. What will divide the three "
        "species?",
        options=[
            Option(
                "Two parallel lines, with class 1 between them",
                "That would fit if 0, 1 and 2 were amounts. They are only names, and no species "
                "has to lie between the others.",
            ),
            Option(
                "Three whole lines, one for each species",
                "A boundary does not belong to one class. It lies between two, and it ends where "
                "a third becomes more probable than both.",
            ),
            Option("Three straight pieces that meet in one point", happens=True),
            Option(
                "A closed curve around each species",
                "The scores are still weighted sums of the features, so the boundaries are "
                "straight.",
            ),
        ],
        explanation="Each pair of species has a straight boundary, and all three meet where the "
        "species are equally probable.",
        blur_result=True,
    ),
    Prediction(
        name="sum_of_three",
        question="Each of the three models gives a penguin a probability. What do the three add "
        "up to?",
        options=[
            Option(
                "Always 1",
                "They should, because a penguin has exactly one species. But each model was "
                "fitted alone, and knows nothing of the other two.",
            ),
            Option(
                "Never more than 1",
                "Nothing stops two of the models from both saying yes to the same penguin.",
            ),
            Option("Sometimes much less than 1, and sometimes much more", happens=True),
        ],
        explanation="The sums run from 0.40 to 1.91, because nothing ties the three models "
        "together.",
        blur_result=True,
    ),
    Prediction(
        name="raise_all_scores",
        question="We add 10 to each of the three scores. What happens to the probabilities?",
        options=[
            Option(
                "They all rise",
                "They must still add up to 1, so one can rise only if another falls.",
            ),
            Option(
                "The largest comes close to 1",
                "That happens if you multiply the scores by 10, which moves them farther "
                "apart. Adding 10 leaves their differences as they were.",
            ),
            Option(
                "They become almost equal",
                "The scores 11, 10 and 9 look almost equal. But only their differences count, and "
                "those have not changed.",
            ),
            Option("Nothing", happens=True),
        ],
        explanation="Every power is multiplied by the same number, and so is their sum. The "
        "division removes it.",
        blur_result=True,
    ),
    Prediction(
        name="middle_of_zero",
        question="A 0 has no ink in its middle. What weights will the class 0 have for the pixels "
        "there?",
        options=[
            Option(
                "About 0",
                "A weight of 0 would ignore these pixels. But they tell a lot: most other digits "
                "have ink there.",
            ),
            Option("Clearly negative", happens=True),
            Option(
                "Clearly positive",
                "An important pixel can have either sign. A positive weight would make ink in the "
                "middle count for a 0.",
            ),
        ],
        explanation="Ink in the middle is evidence against a 0, so it must lower the score of "
        "that class.",
        blur_result=True,
    ),
    Prediction(
        name="not_a_digit",
        question="You draw a minus sign, which is no digit. What will the ten bars show?",
        options=[
            Option(
                "Ten bars near 0",
                "The ten probabilities always add up to 1. The model has no class for a drawing "
                "that is not a digit.",
            ),
            Option(
                "Ten bars of about equal height",
                "That takes ten equal scores. A strange drawing still fits some weights much "
                "better than others.",
            ),
            Option("One tall bar", happens=True),
        ],
        explanation="The model can only compare the ten digits with each other, and a flat line "
        "is most like the bar of a 4.",
    ),
]
