"""Settings for nbgrader, which reads this file when it is run in this folder."""

c = get_config()  # noqa: F821 (nbgrader supplies it)

c.CourseDirectory.course_id = "logistic_regression"
c.ClearSolutions.code_stub = {"python": "# Replace the dots with your code.\n..."}
c.ClearSolutions.text_stub = "Write your answer here."
