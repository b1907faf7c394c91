"""Marks one submission against its lesson."""

import copy
import re

import nbformat
from nbgrader.utils import is_grade, is_solution

import needs
import runner
from notebooks import Cell, Notebook, grade_id, text

# A cell may take this long, and SLOWER times as long again as it took with the instructor's solutions.
SECONDS, SLOWER = 5, 4


class MarkingError(Exception):
    pass


def is_check(cell: Cell) -> bool:
    return bool(is_grade(cell) and not is_solution(cell) and cell.cell_type == "code")


def _printed(cell: Cell, stream: str) -> str:
    return "".join(output.text for output in cell.outputs if output.get("name") == stream)


def _failure(check: Cell, ticks: int) -> str:
    """Why a check earns nothing, if so. It must show as many ticks as it does for the solution."""
    errors = [output.evalue for output in check.outputs if output.output_type == "error"]
    out, err = _printed(check, "stdout"), _printed(check, "stderr")
    if errors:
        return str(errors[-1]).partition("\n")[0]
    if "✗ " in err:
        return "Wrong answer."
    if any(output.get("data", {}).get("text/plain") == "0" for output in check.outputs):
        return "Not attempted."
    flooded = "output is not shown" in out and not err  # which cuts off the ticks
    return "" if out.count("✓ ") >= ticks or flooded else "The checks did not run."


def _to_run(cells: list[Cell], whole: bool) -> list[Cell]:
    checks = {i for i, cell in enumerate(cells) if is_check(cell)}
    chosen = range(max(checks, default=-1) + 1) if whole else needs.needed(cells, checks)
    imports = [nbformat.v4.new_code_cell("\n".join(lines)) for lines in map(needs.imports, cells) if lines]
    return imports + [cells[i] for i in chosen if cells[i].cell_type == "code"]


def _lacks_a_skipped_cell(runs: list[Cell], cells: list[Cell]) -> bool:
    """Whether the compiler missed a name that a cell which was not run declares."""
    said = " ".join(output.get("evalue", output.get("text", "")) for run in runs for output in run.outputs)
    ran = {run.id for run in runs}
    skipped = {name for cell in cells if cell.id not in ran for name in needs.gives(cell)}
    return bool(skipped & set(re.findall(r"(?:cannot find|symbol: +\w+) (\w+)", said)))


class Scheme:
    """A lesson with its solutions and hidden tests, and the blank one that students got."""

    def __init__(self, name: str, source: Notebook, blank: Notebook) -> None:
        self.name, self.source, self.blank = name, source, blank
        self.whole = False
        self.seconds: dict[str, float] = {}
        self.ticks: dict[str | None, int] = {}

    def calibrate(self) -> None:
        """Runs the solutions, to learn what each check prints and how long each cell takes."""
        for whole in (False, True):  # the whole lesson, if the cells that seem needed are not enough
            self.whole = whole
            cells = _to_run(copy.deepcopy(self.source.cells), whole)
            seconds = runner.run(cells, [600] * len(cells))
            self.seconds = {grade_id(cell) or text(cell): took for cell, took in zip(cells, seconds, strict=True)}
            failed = [f"{grade_id(cell)}: {why}" for cell in filter(is_check, cells) if (why := _failure(cell, 0))]
            if not failed:
                self.ticks = {grade_id(c): _printed(c, "stdout").count("✓ ") for c in filter(is_check, cells)}
                return
        raise MarkingError(f"The solutions of {self.name} fail their own checks. {' '.join(failed)}")

    def mark(self, notebook: Notebook) -> None:
        """Puts the real checks in and runs them. Other cells keep the student's outputs, which come from real data."""
        notes = self._restore(notebook.cells)
        cells = _to_run(notebook.cells, self.whole)
        runs = self._run(cells)
        if not self.whole and _lacks_a_skipped_cell(runs, notebook.cells):
            cells = _to_run(notebook.cells, True)
            runs = self._run(cells)
        failed = []
        for cell, run in zip(cells, runs, strict=True):
            if is_check(cell) or any(output.output_type == "error" for output in run.outputs):
                cell.outputs = run.outputs
            if is_check(cell) and (why := _failure(cell, self.ticks[grade_id(cell)])):
                failed.append(grade_id(cell))
                notes.append(f"{grade_id(cell)}: {why}")
        notebook.metadata = copy.deepcopy(self.blank.metadata) | {"firth": {"failed": failed, "notes": notes}}

    def _run(self, cells: list[Cell]) -> list[Cell]:
        runs = copy.deepcopy(cells)
        runner.run(runs, [SECONDS + SLOWER * self.seconds.get(grade_id(cell) or text(cell), 1) for cell in cells])
        return runs

    def _restore(self, cells: list[Cell]) -> list[str]:
        """Gives the notebook exactly the lesson's graded cells, whatever was deleted, copied or stripped of its id."""
        found = {grade_id(cell): self._find(i, cells) for i, cell in enumerate(self.blank.cells) if grade_id(cell)}
        known = {text(cell) for cell in self.blank.cells}
        has_own_prose = any(c.cell_type == "markdown" and not grade_id(c) and text(c) not in known for c in cells)
        for cell in cells:
            cell.metadata.pop("nbgrader", None)
        notes = []
        exercise: set[str] = set()
        for blank, source in zip(self.blank.cells, self.source.cells, strict=True):
            if not (name := grade_id(blank)):
                continue
            cell = found[name]
            if is_check(blank):
                cell = self._place_check(source, cell, exercise, cells)
            elif cell is None or grade_id(cell):
                notes.append(f"{name}: The cell is missing. Look for the answer elsewhere in the notebook.")
                cell = nbformat.v4.new_markdown_cell(f"The cell `{name}` is missing from this notebook.")
                cells.append(cell)
            elif not is_solution(blank):  # a read-only cell
                cell.source = source.source
            cell.metadata.nbgrader = copy.deepcopy(blank.metadata.nbgrader)
            if is_solution(blank):
                exercise = needs.methods(source)
            if is_grade(blank) and is_solution(blank) and text(cell) == text(blank):
                notes.append(f"{name}: Blank." + " The answer may be in another cell." * has_own_prose)
                if has_own_prose:
                    del cell.metadata.nbgrader["checksum"]  # or nbgrader gives 0 unread
        return notes

    def _find(self, position: int, cells: list[Cell]) -> Cell | None:
        """A cell by its id, or else its text, or else the cell before it. Of copies, the last that was edited."""
        blank, before = self.blank.cells[position], self.blank.cells[position - 1]
        matches = [cell for cell in cells if grade_id(cell) == grade_id(blank)]
        if not matches and not is_solution(blank):
            matches = [cell for cell in cells if text(cell) == text(blank)]
        if not matches and is_solution(blank):
            known = {text(cell) for cell in self.blank.cells if not is_solution(cell)}
            pairs = zip(cells, cells[1:], strict=False)
            matches = [b for a, b in pairs if text(a) == text(before) and not grade_id(b) and text(b) not in known]
        return max(reversed(matches), key=lambda cell: text(cell) != text(blank), default=None)

    @staticmethod
    def _place_check(source: Cell, theirs: Cell | None, exercise: set[str], cells: list[Cell]) -> Cell:
        """The check goes where theirs was, or below their last version of the exercise's methods."""
        places = [i for i, cell in enumerate(cells) if cell is theirs or needs.methods(cell) & exercise]
        check = nbformat.v4.new_code_cell(source.source)
        cells.insert(max(places, default=len(cells) - 1) + 1, check)
        cells[:] = [cell for cell in cells if cell is not theirs]
        return check
