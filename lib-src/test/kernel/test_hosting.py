"""The launcher's lock and its call of conda, and what a server does about memory and a hub's empty home folder."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import call, free_port, running, wait
from support import PROJECT

# It notes how it was called, and is at work for as long as the test's folder is there.
CONDA = """#!/bin/sh
echo "$@" >>calls
while [ -e calls ]; do sleep 0.1; done
exit 1
"""


class LauncherTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name in ("firth", "environment.yml"):
            shutil.copy(PROJECT / name, self.folder)
        (self.folder / "micromamba").write_text(CONDA)
        (self.folder / "micromamba").chmod(0o755)

    def start(self, *arguments):
        env = os.environ | {"PATH": f"{self.folder}:{os.environ['PATH']}", "FIRTH_ENV": ""}
        options = {"cwd": self.folder, "env": env, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
        return self.enterContext(running("./firth", *arguments, **options))

    def calls(self):
        return (self.folder / "calls").read_text().splitlines()

    def test_a_second_command_waits_and_goes_on_when_the_first_is_killed(self):
        first = self.start("setup")
        wait(self.calls)
        self.assertRegex(self.calls()[0], "^create .* --override-channels --channel conda-forge python=.* nbgrader")
        second = self.start("setup")
        self.assertIn("waiting for another ./firth", second.stderr.readline())
        self.assertEqual(1, len(self.calls()))
        os.killpg(first.pid, signal.SIGKILL)
        wait(lambda: len(self.calls()) == 2)

    def test_unknown_arguments_are_refused_before_any_work(self):
        for arguments in ("setup now", "host --all", "run --fast", "links x", "test x", "lunch"):
            self.assertEqual(2, self.start(*arguments.split()).wait(timeout=120), arguments)


class ServerTest(unittest.TestCase):
    def test_a_hubs_user_gets_the_lessons_and_a_new_kernel_gets_room(self):
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        spec = home / "jupyter/kernels/firth"
        (spec / "lessons").mkdir(parents=True)
        (home / "work").mkdir()
        shutil.copy(Path(sys.prefix, "share/jupyter/kernels/python3/kernel.json"), spec)  # any kernel will do
        for name in ("lessons/begun.ipynb", "lessons/new.ipynb"):
            (spec / name).write_text("blank")
        (home / "work/begun.ipynb").write_text("mine")

        port, token = free_port(), secrets.token_hex()
        env = os.environ | {"HOME": str(home), "JUPYTERHUB_USER": "ada", "MEM_LIMIT": "1"}
        env |= {"JUPYTER_PATH": f"{home}/jupyter", "JUPYTER_CONFIG_PATH": f"{PROJECT}/hosting/jupyter"}
        options = ["--allow-root", "--ip=127.0.0.1", f"--port={port}", f"--IdentityProvider.token={token}"]
        self.enterContext(running(sys.executable, "-m", "jupyter_server", *options, env=env, cwd=home))
        kernels = f"http://127.0.0.1:{port}/api/kernels?token={token}"
        wait(lambda: call(kernels) == [])
        self.assertEqual(["mine", "blank"], [file.read_text() for file in sorted(home.glob("work/*"))])

        call(kernels, {})
        newest = call(kernels, {})["id"]
        wait(lambda: [kernel["id"] for kernel in call(kernels)] == [newest])
