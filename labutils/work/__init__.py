"""What a learner has done: undo, keeping it on disk, and progress."""
