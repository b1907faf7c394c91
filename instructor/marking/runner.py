"""Runs chosen cells in a kernel of their own, and stops any that takes too long."""

import subprocess
import tempfile
import time
from queue import Empty
from typing import Any

import nbformat
import psutil
from jupyter_client.manager import KernelManager

from notebooks import Cell

SECONDS_TO_STOP = 3


class Runner:
    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.manager = KernelManager(kernel_name="firth")
        self.manager.start_kernel(cwd=self.folder.name, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(timeout=300)

    def close(self) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)
        self.folder.cleanup()

    def run(self, code: str, seconds: float) -> tuple[list[Any], bool]:
        """Returns the outputs, and whether the kernel can go on."""
        request = self.client.execute(code, allow_stdin=False, stop_on_error=False)
        outputs: list[Any] = []
        if self._listen(request, seconds, outputs):
            return outputs, True
        if not self.manager.is_alive():
            return [*outputs, _error("Ended", "This cell ended the kernel.")], False
        self.manager.interrupt_kernel()
        stopped = self._listen(request, SECONDS_TO_STOP, [])
        return [
            *outputs,
            _error("Endless", f"Stopped, as it took over {seconds:.0f} seconds. Is a loop endless?"),
        ], stopped

    def _worked(self) -> float:
        try:
            return float(sum(psutil.Process(self.manager.provisioner.pid).cpu_times()[:2]))
        except psutil.Error:
            return 0

    def _listen(self, request: str, seconds: float, outputs: list[Any]) -> bool:
        start, worked = time.monotonic(), self._worked()
        while self.manager.is_alive():
            # On a busy computer a cell gets longer, until it has had a fair share of the processor.
            waited = time.monotonic() - start
            if waited > seconds and (self._worked() - worked > seconds / 2 or waited > 6 * seconds):
                break
            try:
                message = self.client.get_iopub_msg(timeout=0.2)
            except Empty:
                continue
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["msg_type"] in ("stream", "display_data", "execute_result", "error"):
                outputs.append(nbformat.v4.output_from_msg(message))
            elif message["content"].get("execution_state") == "idle":
                return True
        return False


def _error(name: str, text: str) -> Any:
    return nbformat.v4.new_output("error", ename=name, evalue=text, traceback=[text])


def run(cells: list[Cell], limits: list[float]) -> list[float]:
    """Gives the cells their outputs, and returns the seconds that each took."""
    runner = Runner()
    seconds = []
    survived: list[tuple[str, float]] = []
    try:
        for cell, limit in zip(cells, limits, strict=True):
            start = time.monotonic()
            cell.outputs, alive = runner.run(cell.source, limit)
            seconds.append(time.monotonic() - start)
            if not alive:  # the next exercise gets a new kernel, which catches up
                runner.close()
                runner = Runner()
                for earlier in survived:
                    runner.run(*earlier)
            elif not any(output.get("ename") == "Endless" for output in cell.outputs):
                survived.append((cell.source, limit))
    finally:
        runner.close()
    return seconds
