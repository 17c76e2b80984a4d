"""Predictions of lesson 2: the sigmoid."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="raise_the_bias",
        question="If you raise the bias `b`, where does the S-shaped curve go?",
        options=[
            Option("To the left", happens=True),
            Option(
                "To the right",
                "The bias is not the curve's position. The middle of the S is at x = −b / w.",
            ),
            Option(
                "Up",
                "It is the line of scores that moves up. The sigmoid still gives every "
                "probability between 0 and 1.",
            ),
        ],
        explanation="Every score rises, so a smaller x now reaches z = 0, where the middle of the "
        "S is. That holds while `w` is positive.",
    ),
    Prediction(
        name="huge_score",
        question="What does the computer give for the score 100?",
        options=[
            Option(
                "A number just under 1",
                "That is true of the exact curve. But the computer keeps only about 16 digits, so "
                "it rounds this number to 1.",
            ),
            Option("Exactly 1", happens=True),
            Option(
                "A number above 1",
                "The sigmoid divides 1 by a number that is at least 1, so it never gives more "
                "than 1.",
            ),
        ],
        explanation="The exact value is under 1, but by so little that the computer rounds it to "
        "1.",
        blur_result=True,
    ),
    Prediction(
        name="odds_of_three",
        question="The score ln 3 means odds of 3 to 1. Which probability is that?",
        options=[
            Option(
                "1 in 3", "Odds of 3 to 1 favor class 1, so its probability is more than a half."
            ),
            Option(
                "2 in 3",
                "Odds of 3 to 1 share out 4 cases, not 3: three for class 1, and one for class 0.",
            ),
            Option("3 in 4", happens=True),
            Option(
                "3",
                "Odds are not a probability. They can be any positive number, while a probability "
                "is at most 1.",
            ),
        ],
        explanation="Of every 4 such cases, 3 are class 1 and 1 is class 0.",
        blur_result=True,
    ),
    Prediction(
        name="far_tumor_again",
        question="One very large malignant tumor moved the line's boundary. What will it do to "
        "the curve's boundary?",
        options=[
            Option("Hardly move it", happens=True),
            Option(
                "Move it just as far",
                "Distance alone does not pull on the curve. Only the gap between the probability "
                "and the label does, and here there is almost none.",
            ),
            Option(
                "Move it the other way",
                "A tumor that the curve already gets right, and is sure about, pulls in neither "
                "direction.",
            ),
        ],
        explanation="The curve is already at 1 there, so the new tumor leaves nothing to correct.",
    ),
]
