"""Predictions of lesson 8: overfitting."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="rising_degree",
        question="As the degree rises from 1 to 6, the training cost falls. What does the "
        "held-out cost do?",
        options=[
            Option(
                "It keeps falling too",
                "Fewer training errors do not make a better model. It can learn accidents that "
                "new patients do not share.",
            ),
            Option(
                "It falls, then stays level",
                "Extra columns are not harmless. The fit uses them to follow single patients.",
            ),
            Option("It falls, then rises", happens=True),
            Option(
                "It rises from the start",
                "A simpler model is not always safer. Degree 1 cannot follow the real pattern.",
            ),
        ],
        explanation="Degree 2 finds the real pattern. Higher degrees also learn the accidents of "
        "the training points.",
    ),
    Prediction(
        name="more_penalty",
        question="As the penalty λ grows, what does the held-out cost do?",
        options=[
            Option("It falls, then rises", happens=True),
            Option(
                "It keeps falling",
                "More penalty is not always better. A very large one keeps the model from "
                "following even the real pattern.",
            ),
            Option(
                "It keeps rising",
                "It is the training cost that keeps rising. A worse fit to the training points "
                "can be better for new ones.",
            ),
        ],
        explanation="Too little penalty overfits, and too much underfits.",
    ),
    Prediction(
        name="more_data",
        question="Which gains more from extra training patients: degree 1, which underfits, or "
        "degree 6 with a tiny penalty, which overfits?",
        options=[
            Option(
                "Degree 1", "No number of patients lets a straight line enclose the normal ones."
            ),
            Option("Degree 6", happens=True),
            Option(
                "Both gain equally",
                "More data does not cure everything. It cannot help a model that is too simple "
                "for the pattern.",
            ),
        ],
        explanation="Accidents are harder to find in a large sample. A line stays a line, however "
        "many patients it sees.",
        blur_result=True,
    ),
    Prediction(
        name="best_coin",
        question="How accurate will the winner be on the 50 examples that chose it, and on the 50 "
        "others?",
        options=[
            Option(
                "About half right on both",
                "One coin gets about half right. But the best of 200 is the luckiest one.",
            ),
            Option("Well over half on the first, and about half on the others", happens=True),
            Option(
                "Well over half right on both",
                "A result that you chose a model by is not a fair test. The luck does not come "
                "back.",
            ),
        ],
        explanation="We picked the coin that was luckiest on the first 50. On the others it is an "
        "ordinary coin.",
        blur_result=True,
    ),
]
