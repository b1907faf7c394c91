"""Executes the notebook SOURCE in its own folder, and writes it to TARGET. A failure shows the cell and its message."""

import sys
from pathlib import Path
from textwrap import indent
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

source, target, seconds = sys.argv[1:]
notebook = nbformat.read(source, 4)
started: list[str] = []


def note_start(cell: Any, cell_index: int) -> None:
    started.append(f"Cell {cell_index + 1} of {source} failed:\n\n{indent(cell.source, '    ')}\n\n")


client = NotebookClient(
    notebook,
    kernel_name="firth",
    timeout=int(seconds),
    startup_timeout=300,
    record_timing=False,
    coalesce_streams=True,
    on_cell_execute=note_start,
    resources={"metadata": {"path": str(Path(source).parent)}},
)
client.log.disabled = True
try:
    client.execute()
except CellExecutionError as error:
    sys.exit(started[-1] + (error.evalue if error.evalue.startswith(error.ename) else f"{error.ename}: {error.evalue}"))
except CellTimeoutError:
    sys.exit(started[-1] + f"It ran for more than {seconds} seconds. FIRTH_CELL_TIMEOUT sets that limit.")
except DeadKernelError:
    sys.exit(started[-1] + "The kernel ended while the cell ran.")
nbformat.write(notebook, target)
