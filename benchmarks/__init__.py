"""Times what a learner does, against references in the same run: `python -m benchmarks`."""
