"""Grades every lesson with nbgrader: the solutions must get all marks, and the stubs none."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbgrader.api import Gradebook
from support import PROJECT


class GradingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def grade(self, source):
        """Returns, for each student, the share of marks that each checking cell gave."""
        name = source.stem
        course = self.folder / name
        shutil.copytree(source.parent, course / "source" / name)
        shutil.copy(PROJECT / "instructor/nbgrader_config.py", course)

        def nbgrader(*arguments):
            done = subprocess.run([sys.executable, "-m", "nbgrader", *arguments], cwd=course, capture_output=True)
            self.assertEqual(0, done.returncode, done.stderr.decode())

        nbgrader("generate_assignment", name)
        stubs = (PROJECT / "notebooks" / source.name).read_text()
        solved = nbformat.reads(stubs, 4)
        for cell, solution in zip(solved.cells, nbformat.read(source, 4).cells, strict=True):
            cell.source = solution.source
        submissions = {"right": nbformat.writes(solved), "blank": stubs}
        if name.startswith("00"):
            submissions["wrong"] = submissions["right"].replace("return Math.sqrt(dot(a, a));", "return dot(a, a);")
        for student, text in submissions.items():
            (course / "submitted" / student / name).mkdir(parents=True)
            (course / "submitted" / student / name / source.name).write_text(text)
        nbgrader("autograde", name)
        with Gradebook(f"sqlite:///{course}/gradebook.db", "firth") as book:
            return {
                student: [
                    grade.score / grade.max_score
                    for grade in sorted(book.find_submission_notebook(name, name, student).grades, key=lambda g: g.name)
                    if grade.cell_type == "code"
                ]
                for student in submissions
            }

    def test_solutions_pass_and_stubs_do_not(self):
        sources = sorted(PROJECT.glob("instructor/source/*/*.ipynb"))
        with ThreadPoolExecutor(2) as pool:
            results = list(pool.map(self.grade, sources))
        for source, marks in zip(sources, results, strict=True):
            self.assertEqual([1, 1], marks["right"], source.name)
            self.assertEqual([0, 0], marks["blank"], source.name)
        self.assertEqual([0, 1], results[0]["wrong"])
