"""Keeps the marks in nbgrader's gradebook and folders, so that its grader and its feedback pages work on them."""

import csv
import hashlib
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from nbgrader.api import Gradebook
from nbgrader.converters import GenerateAssignment, GenerateFeedback
from nbgrader.converters.base import NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import SaveAutoGrades
from traitlets.config import PyFileConfigLoader

from notebooks import Notebook, parse
from scheme import MarkingError, Scheme, is_check

COLUMNS = ["Student", "Lesson", "Marks", "Out of", "Answers to read", "Notes"]


class Course:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = PyFileConfigLoader("nbgrader_config.py", str(folder)).load_config()
        self.config.CourseDirectory.root = str(folder)
        self.directory = CourseDirectory(config=self.config)
        self.sources = {file.stem: file for file in sorted(folder.glob("source/*/*.ipynb")) if _is_lesson(file)}

    def blanks(self) -> dict[str, Notebook]:
        """The lessons as students got them."""
        released = {name: self.folder.parent / "notebooks" / file.name for name, file in self.sources.items()}
        return {name: nbformat.read(file, 4) for name, file in released.items() if file.exists()}

    def _gradebook(self) -> Any:
        return Gradebook(self.directory.db_url, self.directory.course_id)

    def _convert(self, converter: Any, lesson: str) -> None:
        directory = CourseDirectory(config=self.config, assignment_id=lesson, student_id="*")
        log = logging.getLogger("nbgrader")
        log.setLevel(logging.ERROR)
        converter(coursedir=directory, config=self.config, force=True, log=log).start()

    def _file(self, step: str, student: str, lesson: str) -> Path:
        return self.folder / step / student / lesson / f"{lesson}.ipynb"

    def students(self, lesson: str) -> list[str]:
        return sorted(folder.parent.name for folder in self.folder.glob(f"submitted/*/{lesson}"))

    def _version(self, student: str, lesson: str) -> str:
        files = (self.sources[lesson], self._file("submitted", student, lesson))
        return hashlib.sha256(b"".join(file.read_bytes() for file in files if file.exists())).hexdigest()

    def _result(self, student: str, lesson: str) -> dict[str, Any]:
        """What came of marking this very submission against this very lesson, if it has been."""
        file = self._file("autograded", student, lesson)
        result = nbformat.read(file, 4).metadata.get("firth", {}) if file.exists() else {}
        return result if result.get("version") == self._version(student, lesson) else {}

    def mark(self, lesson: str) -> list[list[Any]]:
        """Marks what is new or has changed, writes all the feedback, and returns a row for each student."""
        with self._gradebook() as book:
            known = {(entry.assignment.name, s.id) for s in book.students for entry in s.submissions}
        students = self.students(lesson)
        waiting = [s for s in students if (lesson, s) not in known or not self._result(s, lesson)]
        problems = self._mark_all(lesson, waiting) if waiting else {}
        for student in problems:  # an earlier submission's pages would pass for this one's
            for step in ("autograded", "feedback"):
                shutil.rmtree(self.folder / step / student / lesson, ignore_errors=True)
        if len(problems) < len(students):
            try:
                self._convert(GenerateFeedback, lesson)
            except NbGraderException:
                print(f"{lesson}: the students named above have marks, but no feedback page.")
        return [[s, lesson, "", "", "", problems[s]] if s in problems else self._row(s, lesson) for s in students]

    def _mark_all(self, lesson: str, students: list[str]) -> dict[str, str]:
        try:
            self._convert(GenerateAssignment, lesson)
        except NbGraderException:
            raise MarkingError(
                f"nbgrader refuses {lesson}, for the reason above. If its exercises were added or removed after marking"
                f" began, drop its marks with: ./firth nbgrader db assignment remove {lesson} --force"
            ) from None
        blank = nbformat.read(self.folder / "release" / lesson / f"{lesson}.ipynb", 4)
        scheme = Scheme(lesson, nbformat.read(self.sources[lesson], 4), blank)
        scheme.calibrate()

        def mark(student: str) -> Notebook:
            notebook = parse(self._file("submitted", student, lesson).read_bytes())
            if notebook is None:
                raise MarkingError("The notebook is damaged.")
            scheme.mark(notebook)
            return notebook

        problems = {}
        pool = ThreadPoolExecutor(min(4, os.process_cpu_count() or 1))
        try:
            for done, (student, marked) in enumerate([(s, pool.submit(mark, s)) for s in students], 1):
                try:
                    self._save(student, lesson, marked.result())
                except Exception as error:  # one submission must not stop the class
                    problems[student] = f"Not marked: {error}"
                print(f"{lesson}: {done} of {len(students)}, {student}", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)  # after Ctrl+C
        return problems

    def _save(self, student: str, lesson: str, notebook: Notebook) -> None:
        with self._gradebook() as book:
            book.update_or_create_student(student)
            book.update_or_create_submission(lesson, student)
        names = {"notebook": lesson, "assignment": lesson, "student": student, "db_url": self.directory.db_url}
        # nbgrader sees to the written answers. It would give a check all its marks for printing nothing.
        written = nbformat.NotebookNode(cells=[cell for cell in notebook.cells if not is_check(cell)])
        SaveAutoGrades().preprocess(written, {"nbgrader": names})
        with self._gradebook() as book:
            for check in filter(is_check, notebook.cells):
                grade = book.find_grade(check.metadata.nbgrader.grade_id, lesson, lesson, student)
                grade.auto_score = 0 if grade.name in notebook.metadata.firth["failed"] else grade.max_score
                grade.needs_manual_grade = grade.manual_score is not None
            book.db.commit()
        notebook.metadata.firth["version"] = self._version(student, lesson)
        file = self._file("autograded", student, lesson)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.with_suffix(".part").write_text(nbformat.writes(notebook), "utf-8")
        file.with_suffix(".part").replace(file)

    def _row(self, student: str, lesson: str) -> list[Any]:
        with self._gradebook() as book:
            entry = book.find_submission_notebook(lesson, lesson, student)
            unread = sum(grade.needs_manual_grade for grade in entry.grades)
            notes = " ".join(self._result(student, lesson)["notes"])
            return [student, lesson, f"{entry.score:g}", f"{entry.max_score:g}", unread, notes]

    def write_marks(self, rows: list[list[Any]]) -> Path:
        file = self.folder / "marks.csv"
        with file.open("w", newline="", encoding="utf-8-sig") as out:
            # A spreadsheet would run a name or a note that starts like a formula.
            safe = ([f"'{v}" if str(v).startswith(("=", "+", "-", "@")) else v for v in row] for row in rows)
            csv.writer(out).writerows([COLUMNS, *safe])
        return file


def _is_lesson(file: Path) -> bool:
    return file.stem == file.parent.name
