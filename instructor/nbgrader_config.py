"""nbgrader's settings for this course. Each lesson is one assignment."""

c = get_config()  # type: ignore[name-defined]  # noqa: F821 (nbgrader supplies this function)
c.CourseDirectory.course_id = "firth"
# Unlike a bare comment, a stub that throws still compiles.
c.ClearSolutions.code_stub = {"java": "// YOUR CODE HERE\nthrow new Unsolved();"}
c.Execute.timeout = 120  # for nbgrader's own autograde; ./firth mark sets a limit for each cell
c.Exchange.root = "."  # unused, but without one the grader shows a warning
