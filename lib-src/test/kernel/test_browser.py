import shutil
import tempfile
import unittest
from pathlib import Path

import nbformat
from browser import open_lab
from support import ENDLESS, PROJECT


@unittest.skipUnless(shutil.which("chromedriver"), "needs Chromium and chromedriver")
class BrowserTest(unittest.TestCase):
    def test_a_first_visit(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        lesson = nbformat.read(PROJECT / "notebooks/00-getting-started.ipynb", 4)
        for cell in lesson.cells:
            cell.get("outputs", []).clear()
        nbformat.write(lesson, folder / "lesson.ipynb")
        exercise = next(i for i, cell in enumerate(lesson.cells) if "Unsolved" in cell.source)

        with open_lab(folder, "lesson.ipynb") as lab:
            lab.command("notebook:run-all-cells")
            lab.wait_for("✗ 'the cat' without 'the'")  # the last check: unsolved exercises stopped nothing
            self.assertIn("Heat map", lab.script("return document.querySelector('.jp-OutputArea img').alt"))

            lab.type_in_cell(1, "sentenses.size()")
            lab.wait_for("cannot find symbol")

            lab.type_in_cell(1, ENDLESS)
            lab.wait_for(" left")
            lab.command("notebook:interrupt-kernel")
            lab.wait_for("Evaluation interrupted")

            lab.type_in_cell(exercise, "double length(Map<String, Double> a) { return Math.sqrt(dot(a, a)); }")
            lab.command("notebook:run-cell")
            lab.wait_for("✓ the length of (3, 4)")
