"""One file for each lesson, with its exercises and predictions."""
