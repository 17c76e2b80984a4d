"""Exercises and predictions for the lessons, and a checker that names the mistake."""

from labutils.exercises.base import Exercise, Mistake
from labutils.exercises.catalog import EXERCISES, exercise, prediction
from labutils.exercises.explorer_exercise import ExplorerExercise, Fault
from labutils.exercises.function_exercise import FunctionExercise, Symptom
from labutils.exercises.number_exercise import NumberExercise
from labutils.exercises.predicting import Option, Prediction

__all__ = [
    "EXERCISES",
    "Exercise",
    "ExplorerExercise",
    "Fault",
    "FunctionExercise",
    "Mistake",
    "NumberExercise",
    "Option",
    "Prediction",
    "Symptom",
    "exercise",
    "prediction",
]
