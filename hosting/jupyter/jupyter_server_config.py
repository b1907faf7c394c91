"""What a Jupyter server does for the course: it keeps kernels within its memory, and gives a hub's user the lessons."""

import asyncio
import contextlib
import os
import shutil
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# The shares of the limit at which an idle kernel is ended. A running cell can take hundreds of megabytes in a second.
FULL, FULL_WHILE_A_CELL_RUNS = 0.85, 0.55


def memory_limit() -> int:
    """The bytes that this server and its kernels may use. JupyterHub and Binder state theirs in MEM_LIMIT."""
    stated = [os.environ.get("MEM_LIMIT", "")]
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        with contextlib.suppress(OSError):
            stated.append(Path("/sys/fs/cgroup", name).read_text().strip())
    return min([int(psutil.virtual_memory().total), *(int(n) for n in stated if n.isdecimal() and int(n) > 0)])


def memory_in_use() -> int:
    total = 0
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total


class ThriftyKernels(AsyncMappingKernelManager):  # type: ignore[misc]
    """When memory is short, ends the kernel that has been idle longest, so that finished lessons may stay open."""

    watcher: asyncio.Task[None] | None = None

    async def start_kernel(self, **options: Any) -> str:
        self.watcher = self.watcher or asyncio.create_task(self.watch(memory_limit()))
        return str(await super().start_kernel(**options))

    async def watch(self, limit: int) -> None:
        while True:
            await asyncio.sleep(0.25)
            with contextlib.suppress(Exception):  # a kernel may be ending by itself just now
                await self.make_room(limit)

    async def make_room(self, limit: int) -> None:
        kernels = sorted(self.list_kernels(), key=lambda kernel: kernel["last_activity"])
        running = any(kernel["execution_state"] == "busy" for kernel in kernels)
        idle = [kernel["id"] for kernel in kernels[:-1] if kernel["execution_state"] != "busy"]
        if idle and memory_in_use() > limit * (FULL_WHILE_A_CELL_RUNS if running else FULL):
            self.log.warning("Memory is short, so the idle kernel %s is ended.", idle[0])
            await self.shutdown_kernel(idle[0], now=True)


def give_lessons(work: Path) -> None:
    """A volume over the home folder hides what an image put there, so ./firth host leaves copies beside the kernel."""
    with contextlib.suppress(NoSuchKernel):
        for lesson in Path(KernelSpecManager().get_kernel_spec("firth").resource_dir).glob("lessons/*.ipynb"):
            work.mkdir(exist_ok=True)
            if not os.path.lexists(work / lesson.name):
                shutil.copyfile(lesson, work / lesson.name)


c = get_config()  # type: ignore[name-defined]  # noqa: F821 (Jupyter supplies this function)
c.ServerApp.kernel_manager_class = ThriftyKernels
if "JUPYTERHUB_USER" in os.environ:
    give_lessons(Path.home() / "work")
