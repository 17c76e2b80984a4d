"""Predictions of lesson 10: how sure the model is."""

from labutils.exercises.predicting import Option, Prediction

PREDICTIONS = [
    Prediction(
        name="resampled_weight",
        question="We fit 200 resamples of the 23 launches. How will their weights compare?",
        options=[
            Option(
                "They all lie close to the weight above",
                "A fit prints many digits, but with 23 examples even the first one is in doubt.",
            ),
            Option("Nearly all are negative, but their sizes differ a lot", happens=True),
            Option(
                "About half are negative, and half are positive",
                "Few examples can still show a direction. All four launches below 65 °F had "
                "damage.",
            ),
        ],
        explanation="Nearly every curve falls, but some fall gently and some like a step. These "
        "launches tell us the direction much better than the size.",
    ),
    Prediction(
        name="four_times_the_data",
        question="With four times as many tumors, what happens to the spread of the weight?",
        options=[
            Option(
                "It stays the same",
                "The tumors differ as much as before. But more of them measure the weight better.",
            ),
            Option("It falls to about a half", happens=True),
            Option(
                "It falls to about a quarter",
                "The spread falls with the square root of the number of examples, which is slower.",
            ),
        ],
        explanation="The spread is divided by the square root of 4, which is 2.",
    ),
    Prediction(
        name="outside_the_data",
        question="The model has seen no T4 below 7. What will it say about the patients whose T4 "
        "is below 4?",
        options=[
            Option(
                "It will be unsure, with p near one half",
                "A model does not know where its data ends. Far out, its score is large, and so it "
                "sounds very sure.",
            ),
            Option(
                "It will be sure, and right",
                "A model is not as good outside its data. Nothing there has tested its shape.",
            ),
            Option("It will be sure, and wrong", happens=True),
        ],
        explanation="The model continues the only trend that it saw: the lower T4 is, the "
        "healthier. But too little T4 is an illness too.",
        blur_result=True,
    ),
    Prediction(
        name="add_the_department",
        question="We add the department to the model. What happens to the weight of `woman`?",
        options=[
            Option(
                "It stays about the same",
                "A weight does not belong to its column alone. It depends on which other columns "
                "are in the model.",
            ),
            Option(
                "It moves toward 0, but stays clearly negative",
                "A narrow interval does not make a weight a cause. Another column can explain all "
                "of it.",
            ),
            Option("It changes its sign", happens=True),
        ],
        explanation="Women applied more often to the departments that admitted few people. The "
        "first model could express that only through the one weight that it had.",
        blur_result=True,
    ),
]
