"""Reads notebooks, and tells which lesson one is."""

import json
import re
from typing import Any

import nbformat

Notebook = Any  # nbformat has no types
Cell = Any


def parse(data: bytes) -> Notebook | None:
    """The notebook in these bytes, however it was saved, without any metadata but nbgrader's ids."""
    try:
        cells = [_cell(saved) for saved in json.loads(data)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
    notebook = nbformat.v4.new_notebook()
    notebook.cells = cells
    return notebook


def _cell(saved: dict[str, Any]) -> Cell:
    source = "".join(saved["source"]).replace("\r\n", "\n").encode(errors="replace").decode()
    cell = nbformat.v4.new_code_cell(source) if saved["cell_type"] == "code" else nbformat.v4.new_markdown_cell(source)
    if isinstance(name := grade_id(saved), str) and name:
        cell.metadata.nbgrader = {"grade_id": name}
    if saved["cell_type"] != "code" and isinstance(saved.get("attachments"), dict):
        cell.attachments = nbformat.from_dict(saved["attachments"])  # pasted pictures
    if saved["cell_type"] == "code":
        cell.outputs = [nbformat.from_dict(output) for output in saved.get("outputs") or []]
        if not nbformat.validator.isvalid(cell, ref="code_cell", version=4, version_minor=5):
            cell.outputs = []
    return cell


def grade_id(cell: Cell) -> str | None:
    name: str | None = (cell.get("metadata", {}).get("nbgrader") or {}).get("grade_id")
    return name


def text(cell: Cell) -> str:
    """A cell's text without its spacing, for comparing."""
    return re.sub(r"\s+", "", cell.source)


def recognise(notebook: Notebook, lessons: dict[str, Notebook]) -> str | None:
    """The lesson that shares most cells with a notebook. One shared cell may be chance."""

    def signs(of: Notebook) -> set[str]:
        return {sign for cell in of.cells for sign in (text(cell), grade_id(cell)) if sign}

    shared = {name: len(signs(notebook) & signs(lesson)) for name, lesson in lessons.items()}
    return max((name for name in shared if shared[name] > 1), key=shared.__getitem__, default=None)
