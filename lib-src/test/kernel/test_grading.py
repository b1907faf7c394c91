"""Marks submissions with the real kernel: every lesson's solutions and stubs, and a class that gets things wrong."""

import csv
import io
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

import nbformat
from nbgrader.api import Gradebook
from support import PROJECT

sys.path.append(str(PROJECT / "instructor/marking"))
import export  # noqa: E402
import needs  # noqa: E402

FIRST = "00-getting-started"
LENGTH = "double length(Map<String, Double> a) { %s }"


def blank(name=FIRST):
    return nbformat.read(PROJECT / f"notebooks/{name}.ipynb", 4)


def solved(name=FIRST, **answers):
    """The students' notebook with the instructor's answers, except for those given."""
    notebook = blank(name)
    source = nbformat.read(PROJECT / f"instructor/source/{name}/{name}.ipynb", 4)
    for cell, solution in zip(notebook.cells, source.cells, strict=True):
        if cell.metadata.get("nbgrader", {}).get("solution"):
            cell.source = answers.get(cell.metadata.nbgrader.grade_id, solution.source)
    return notebook


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else nbformat.writes(content))
    return data.getvalue()


class MarkingTest(unittest.TestCase):
    def setUp(self):
        self.project = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("instructor/source", "instructor/marking", "notebooks"):
            shutil.copytree(PROJECT / name, self.project / name)
        self.course = self.project / "instructor"
        shutil.copy(PROJECT / "instructor/nbgrader_config.py", self.course)

    def mark(self, files=None):
        """Returns the rows of marks.csv."""
        command = [sys.executable, self.course / "marking"]
        if files:
            command.append(self.project / "export.zip")
            command[-1].write_bytes(zipped(files))
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"FIRTH_PRACTICE": "all"})
        self.assertEqual(0, done.returncode, done.stderr)
        self.printed = done.stdout
        with (self.course / "marks.csv").open(encoding="utf-8-sig") as marks:
            return list(csv.DictReader(marks))

    def test_every_lessons_solutions_pass_and_its_stubs_do_not(self):
        """Marking starts by running the solutions, and gives no marks at all if they fail."""
        names = sorted(file.stem for file in PROJECT.glob("instructor/source/*/*.ipynb"))
        rows = self.mark({f"ada/{i}.ipynb": blank(name) for i, name in enumerate(names)})
        self.assertEqual([(name, "0") for name in names], [(row["Lesson"], row["Marks"]) for row in rows], rows)
        for row in rows:
            self.assertRegex(row["Notes"], r"\A(\S+: (Not attempted|Blank)\. ?)+\Z")

    def test_a_class(self):
        stripped = solved()
        stripped.cells = [cell for cell in stripped.cells if "Check.that" not in cell.source]
        for cell in stripped.cells:
            cell.metadata = {}
        below = blank()
        below.cells.append(nbformat.v4.new_code_cell(LENGTH % 'System.err.print("hm"); return Math.sqrt(dot(a, a));'))
        below.cells.append(nbformat.v4.new_markdown_cell("My answer is here."))
        rows = self.mark(
            {
                "right/renamed.txt": solved(),
                "right/Untitled.ipynb": blank(),
                "stripped/a.ipynb": stripped,
                "below/a.ipynb": below,
                "parrot/a.ipynb": solved(length=LENGTH % "return a.isEmpty() ? 0 : 5;"),
                "endless/a.ipynb": solved(length=LENGTH % "while (true) IO.println(0);"),
                "exit/a.ipynb": solved(length=LENGTH % "Runtime.getRuntime().halt(0); return 0;"),
                "cut/a.ipynb": nbformat.writes(solved())[:999],
                "printed/a.pdf": "%PDF",
            }
        )
        notes = {row["Student"]: row["Notes"] for row in rows}
        marks = dict(right="2", stripped="2", below="1", parrot="1", endless="1", exit="1", cut="", printed="")
        self.assertEqual(marks, {row["Student"]: row["Marks"] for row in rows}, notes)
        self.assertEqual({"1", ""}, {row["Answers to read"] for row in rows})
        for student, note in dict(
            right="not right/Untitled", endless="endless", cut="damaged", below="another"
        ).items():
            self.assertIn(note, notes[student])

        with Gradebook(f"sqlite:///{self.course}/gradebook.db", "firth") as book:  # as nbgrader's grader does
            grade = book.find_grade("answer-limits", FIRST, FIRST, "right")
            grade.manual_score, grade.needs_manual_grade = 1.5, False
            book.find_comment("answer-limits", FIRST, FIRST, "right").manual_comment = "What about word order?"
            book.db.commit()
        right = next(row for row in self.mark() if row["Student"] == "right")
        self.assertEqual(("3.5", "4", "0"), (right["Marks"], right["Out of"], right["Answers to read"]))
        self.assertNotIn("1 of 6", self.printed)  # nothing ran again
        self.assertIn("What about word order?", (self.course / f"feedback/right/{FIRST}/{FIRST}.html").read_text())


class ExportTest(unittest.TestCase):
    def students(self, files, unpack=False):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        source = folder / "export.zip"
        source.write_bytes(zipped(files))
        if unpack:
            shutil.unpack_archive(source, source := folder / "unpacked")
        lessons = {file.stem: blank(file.stem) for file in PROJECT.glob("notebooks/*.ipynb")}
        return sorted((file.student, file.lesson or file.problem) for file in export.read(source, lessons))

    def test_each_platforms_names(self):
        for name, student in {
            "Zoë O'Neil_412_assignsubmission_file/hw (1).ipynb": "zoë-o-neil-412",
            "Ada King_7_assignsubmission_file_hw.ipynb": "ada-king-7",
            "kingada_LATE_1815_99_hw-1.ipynb": "kingada-1815",
            "Week 1_aking_attempt_2026-10-05-09-00-00_hw.ipynb": "aking",
            "1815-22 - Ada King - Oct 5, 2026 900 AM/hw.ipynb": "ada-king-1815",
            f"Ada King - {FIRST}.ipynb": "ada-king",
            "week 1/ada/hw.ipynb": "ada",
            "ada/hw_2026_10_05.ipynb": "ada",
            "../../=ada/hw.ipynb": "ada",
        }.items():
            self.assertEqual([(student, FIRST)], self.students({name: blank(), "__MACOSX/._hw.ipynb": "x"}), name)

    def test_what_cannot_be_placed_says_why(self):
        other = blank()
        other.cells = other.cells[:1]
        files = {
            "class/ada.zip": zipped({"work/a.ipynb": nbformat.writes(blank()).encode("utf-16")}),
            "index.html": "the platform's own",
            "class/bob.zip": "not a zip",
            "class/cy/a.ipynb": other,
            "class/di/a.ipynb": '{"cells": [1]}',
            f"class/{FIRST} (2).ipynb": blank(),
        }
        expected = [("", "its name does not say whose it is"), ("ada", FIRST), ("bob", "the zip is damaged")]
        expected += [("cy", "it is none of the lessons"), ("di", "it is damaged"), ("index", "it is not a notebook")]
        self.assertEqual(expected, self.students(files))
        self.assertEqual(expected, self.students(files, unpack=True))

    def test_only_the_cells_that_a_check_needs_are_run(self):
        code = [
            "List<String> toy = new ArrayList<>();",
            'toy.add("a");',
            "DenseSpace words = train(toy);",
            "int size(List<String> words) { return helper(words); }",
            "int helper(List<String> all) { return all.size(); }",
            'Check.that("words", 1, () -> size(toy), "");',
        ]
        self.assertEqual([0, 1, 3, 4, 5], needs.needed(list(map(nbformat.v4.new_code_cell, code)), {5}))
