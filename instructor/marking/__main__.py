"""./firth mark: takes in exports, runs the checks, and writes the marks and the feedback."""

import argparse
import os
import sys
import warnings
from pathlib import Path
from typing import Any

from collect import Inbox
from course import Course
from scheme import MarkingError


def main() -> None:
    parser = argparse.ArgumentParser("./firth mark", description="With no export, it updates marks and feedback.")
    parser.add_argument("exports", nargs="*", type=Path, metavar="EXPORT", help="a folder, a zip or a notebook")
    exports = parser.parse_args().exports
    for export in exports:
        if not export.exists():
            parser.error(f"there is no {export}")
    os.environ.setdefault("FIRTH_PRACTICE", "all")  # the checks hold on any data
    # Each kernel lives for seconds, and Java's optimising compiler would double its work.
    os.environ.setdefault("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")

    warnings.filterwarnings("ignore", module="nbgrader")  # about its own use of the database

    course = Course(Path(__file__).absolute().parents[1])
    inbox = Inbox(course.folder / "submitted")
    for export in exports:
        inbox.take(export, course.blanks())
    rows: list[list[Any]] = []
    for lesson in filter(course.students, course.sources):
        try:
            rows += course.mark(lesson)
        except MarkingError as error:
            rows += [[student, lesson, "", "", "", f"Not marked: {error}"] for student in course.students(lesson)]
    for remarks in inbox.remarks.values():
        add(remarks, rows)
    if not rows:
        raise MarkingError("There is nothing to mark. Give a folder or a zip of notebooks.")
    report(sorted(rows, key=lambda row: (row[1], row[0])), course)


def add(remarks: list[list[str]], rows: list[list[Any]]) -> None:
    """A student with no marked notebook gets a row with no marks, never one with 0."""
    for student, lesson, remark in remarks:
        row = next((row for row in rows if row[:2] == [student, lesson]), None)
        if row is None:
            rows.append([student, lesson, "", "", "", remark])
        else:
            row[-1] = f"{row[-1]} {remark}".strip()


def report(rows: list[list[Any]], course: Course) -> None:
    for student, lesson, marks, most, _, notes in rows:
        print(f"{lesson:32} {student or '?':28} {f'{marks} of {most}' if marks else 'NO MARKS':10} {notes}".rstrip())
    print(f"\nThe marks are in {course.write_marks(rows)}, and the feedback is in {course.folder / 'feedback'}.")
    if unread := sum(row[4] or 0 for row in rows):
        print(f"Answers to read: {unread}. Mark them in ./firth teach, and then run ./firth mark again.")
    if unmarked := sum(not row[2] for row in rows):
        print(f"Rows with NO MARKS, which need you: {unmarked}.")


try:
    main()
except (MarkingError, OSError) as error:
    sys.exit(f"firth: {error}")
except KeyboardInterrupt:
    sys.exit("firth: stopped. Run ./firth mark to carry on from here.")
