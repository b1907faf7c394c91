"""Puts an export's notebooks where nbgrader expects them, and keeps a list of what had no place."""

import json
from collections import Counter
from itertools import count
from pathlib import Path

import export
from notebooks import Notebook, grade_id, text


class Inbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.file = folder / "collected.json"
        # For each export, a student, a lesson and a remark, for all that the instructor should know.
        self.remarks: dict[str, list[list[str]]] = json.loads(self.file.read_bytes()) if self.file.exists() else {}

    def take(self, source: Path, blanks: dict[str, Notebook]) -> None:
        files = export.read(source, blanks)
        groups: dict[tuple[str, str], list[export.File]] = {}
        for file in files:
            if file.lesson:
                groups.setdefault((file.student, file.lesson), []).append(file)
        remarks = []
        for (student, lesson), versions in groups.items():
            versions.sort(key=lambda file: (_answers(file.notebook, blanks[lesson]), file.modified, file.path))
            chosen = versions.pop()
            self._store(chosen)
            for other in versions:
                if other.data != chosen.data:
                    remarks.append([student, lesson, f"Marked {chosen.path}, and not {other.path}."])
        # A file that is not a lesson was most likely meant to be the one that the others handed in.
        likely = next(iter(Counter(lesson for _, lesson in groups).most_common(1)), ("", 0))[0]
        placed = {student for student, _ in groups}
        for file in files:
            beside = file.student in placed or file.path.name == "index.html"  # which Brightspace adds
            if file.problem and not (beside and file.problem == "it is not a notebook"):
                remarks.append([file.student, likely, f"Could not place {file.path}: {file.problem}."])
        self.remarks[str(source.resolve())] = remarks
        self.folder.mkdir(parents=True, exist_ok=True)
        self.file.write_text(json.dumps(self.remarks, indent=1))
        print(f"{source}: {len(groups)} placed, of {len(files)} files.", flush=True)

    def _store(self, file: export.File) -> None:
        target = self.folder / file.student / file.lesson / f"{file.lesson}.ipynb"
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and target.read_bytes() != file.data:
            earlier = next(name for n in count(1) if not (name := target.with_suffix(f".earlier-{n}")).exists())
            target.rename(earlier)
            print(f"{file.path} replaces an earlier submission, which is now {earlier}.")
        target.write_bytes(file.data)


def _answers(notebook: Notebook, blank: Notebook) -> int:
    untouched = {text(cell) for cell in notebook.cells}
    return sum(text(cell) not in untouched for cell in blank.cells if grade_id(cell))
