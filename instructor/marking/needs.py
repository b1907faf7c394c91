"""Finds the cells that a notebook's checks need. The others train models, and would take most of the time."""

import re

from notebooks import Cell

NOT_CODE = re.compile(r'(?s)""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|//[^\n]*|/\*.*?\*/')
NAME = r"[^\W\d][\w$]*"
METHOD = re.compile(rf"({NAME})\s*\(\)\s*(?:throws[\w\s,.]+)?\{{")
DECLARED = re.compile(
    rf"(?:class|record|enum|interface)\s+({NAME})|\b(?![A-Z][a-z]|(?:int|long|double|float)\b)({NAME})\s*(?:\[\]\s*)*(?:=(?!=)|[;,])"
)
OWN = re.compile(
    rf"(?:\b(?:[A-Z]\w*|int|long|double|float|boolean|char|var)|\w>+|\[\]) +({NAME})\s*(?:=(?!=)|[,):;])|({NAME}) *->"
)
CHANGED = re.compile(rf"({NAME})(?:\s*\[[^=;]*\]\s*[-+*/]?=(?!=)|\.(?:add|put|merge|compute|remove|set|append|sort))")


def _code(cell: Cell) -> str:
    return NOT_CODE.sub(" ", cell.source) if cell.cell_type == "code" else ""


def _outermost(code: str) -> str:
    """The code with nothing inside its brackets."""
    kept, depth = [], 0
    for character in code:
        depth = max(0, depth - (character in ")}"))
        if depth == 0:
            kept.append(character)
        depth += character in "({"
    return "".join(kept)


def imports(cell: Cell) -> list[str]:
    return re.findall(r"(?m)^\s*import\s[\w\s.*]+;", _code(cell))


def methods(cell: Cell) -> set[str]:
    return set(METHOD.findall(_outermost(_code(cell)))) - {"for", "if", "while", "switch", "try", "catch"}


def gives(cell: Cell) -> set[str]:
    """The names that a cell declares or may change. Too many cost only time."""
    code = _code(cell)
    declared = {kind or variable for kind, variable in DECLARED.findall(_outermost(code))}
    return methods(cell) | declared | (set(CHANGED.findall(code)) & _takes(cell))


def _takes(cell: Cell) -> set[str]:
    """The names that a cell mentions, other than its own variables and parameters."""
    code = _code(cell)
    return set(re.findall(rf"(?<![\w.$:]){NAME}", code)) - {a or b for a, b in OWN.findall(code)}


def needed(cells: list[Cell], checks: set[int]) -> list[int]:
    """The positions of the checks, and of whatever gives a name that one of those cells mentions."""
    earlier = range(max(checks, default=0))
    given = [gives(cell) for cell in cells]
    chosen: set[int] = set()
    found = checks
    while found:
        chosen |= found
        names = {name for i in found for name in _takes(cells[i])}
        found = {i for i in earlier if given[i] & names} - chosen
    return sorted(chosen)
