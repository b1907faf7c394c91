"""A student's first hour, and an instructor's site, in a new copy of the project whose data is served on loopback."""

import csv
import functools
import hashlib
import http.server
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import nbformat
from browser import SHIFT, TAB, Lab, call, chromium, free_port, running, wait
from jupyter_client.kernelspec import KernelSpecManager
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import PROJECT, Kernel

ARTICLES = (PROJECT / "data/practice/encyclopedia.txt").read_bytes() + b"this line is only on the test server .\n"
needs_chromium = unittest.skipUnless(shutil.which("chromedriver"), "needs Chromium and chromedriver")


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def point_catalogue_at(address, catalogue):
    """Every file is now at this address, and the published Wikipedia is ARTICLES."""
    lines = re.sub(r"https?://\S+/", address, catalogue.read_text()).splitlines()
    header, *rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    wikipedia = next(row for row in rows if row[0] == "wikipedia")
    wikipedia[header.index("bytes")] = str(len(ARTICLES))
    wikipedia[header.index("checksum")] = "sha256:" + hashlib.sha256(ARTICLES).hexdigest()
    catalogue.write_text("".join("\t".join(row) + "\n" for row in [header, *rows]))


class NewCopyTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.project = folder / "firth"
        for name in ("data", "hosting", "lib-src/main", "notebooks", ".mvn"):
            shutil.copytree(PROJECT / name, cls.project / name, symlinks=True)
        for name in ("firth", "pom.xml", "environment.yml"):
            shutil.copy(PROJECT / name, cls.project)

        (folder / "served").mkdir()
        (folder / "served/wiki.10K.txt").write_bytes(ARTICLES)
        files = functools.partial(QuietFiles, directory=folder / "served")
        server = cls.enterClassContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), files))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        point_catalogue_at(f"http://127.0.0.1:{server.server_port}/", cls.project / "data/catalogue.tsv")

        # The copy shares this environment's programs, but installs a kernel of its own.
        for name in ("lib/jvm", "share/jupyter/kernels/java"):
            (folder / "env" / name).parent.mkdir(parents=True)
            (folder / "env" / name).symlink_to(Path(sys.prefix, name))
        settings = folder / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
        settings.parent.mkdir(parents=True)
        settings.write_text('{"windowingMode": "none"}')  # or cells that are out of sight are not in the page
        cls.env = os.environ | {
            "FIRTH_ENV": f"{folder}/env",
            "FIRTH_DATA": f"{folder}/data",
            "FIRTH_PRACTICE": "",
            "JUPYTER_PATH": f"{folder}/env/share/jupyter",
            "JUPYTERLAB_SETTINGS_DIR": f"{folder}/settings",
            "JUPYTERLAB_WORKSPACES_DIR": f"{folder}/workspaces",
        }

        port, cls.token = free_port(), secrets.token_hex()
        cls.address = f"http://127.0.0.1:{port}"
        options = ["--no-browser", "--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1", f"--port={port}"]
        options += [f"--IdentityProvider.token={cls.token}"]
        log = cls.enterClassContext((folder / "lab.log").open("w"))
        lab = cls.enterClassContext(running(cls.project / "firth", "lab", *options, env=cls.env, stderr=log))
        wait(lambda: lab.poll() is not None or call(f"{cls.address}/api"), seconds=600)
        cls.log = (folder / "lab.log").read_text()
        assert lab.poll() is None, cls.log
        cls.practice = re.search(r"FIRTH_PRACTICE=(\S+)", cls.log[cls.log.index("using the small") :])[1]

    def test_the_first_start_downloads_and_lesson_01_knows_the_published_file(self):
        downloaded = self.folder / "data/wiki.10K.txt"
        self.assertEqual(ARTICLES, downloaded.read_bytes())
        self.assertIn("quora", self.practice)  # which the server lacks
        self.assertNotIn("wikipedia", self.practice)

        specs = KernelSpecManager(kernel_dirs=[f"{self.folder}/env/share/jupyter/kernels"])
        kernel = Kernel(env=self.env | {"FIRTH_PRACTICE": self.practice}, kernel_spec_manager=specs)
        self.addCleanup(kernel.close)
        lesson = nbformat.read(next(self.project.glob("work/01-*.ipynb")), 4)

        def caption():
            outputs = (kernel.text(cell.source) for cell in lesson.cells if cell.cell_type == "code")
            table = next(text for text in outputs if re.search(r"(?m)^This run +Published", text))
            return table.splitlines()[0]

        self.assertIn("NOT replicated", caption())
        self.addCleanup(downloaded.write_bytes, ARTICLES)
        downloaded.write_bytes(ARTICLES + b"another line .\n")
        self.assertIn("not the published file", caption())

    @needs_chromium
    def test_a_first_visit(self):
        kernels = call(f"{self.address}/api/kernelspecs?token={self.token}")["kernelspecs"]
        self.assertEqual(["firth"], list(kernels))
        file = self.project / "work/00-getting-started.ipynb"
        cells = nbformat.read(file, 4).cells
        code = [i for i, cell in enumerate(cells) if cell.cell_type == "code"]
        exercise = next(i for i in code if "throw new Unsolved" in cells[i].source)
        signature = re.search(r"^\w.*\) \{", cells[exercise].source, re.MULTILINE)[0]

        lab = self.enterContext(chromium(Lab))
        lab.visit(f"{self.address}/?token={self.token}")
        lab.wait_until_idle()
        self.assertEqual(file.name, lab.script("return window.jupyterapp.shell.currentWidget.title.label"))
        self.assertNotIn("Nbgrader", lab.text(".lm-MenuBar-itemLabel"))

        lab.command("notebook:run-all-cells")
        lab.wait_for("still to be done")
        lab.wait_until_idle()
        self.assertEqual("", lab.text("[data-mime-type='application/vnd.jupyter.stderr']"))
        self.assertTrue(lab.script("return document.querySelector('.jp-OutputArea img').alt"))
        self.assertEqual("", lab.text(".Toastify__toast"))

        lab.type_in_cell(exercise, signature + " return dott(); }")
        lab.wait_for("cannot find dott")
        lab.command("notebook:run-cell")
        lab.wait_for("error:    cannot find dott")

        lab.type_in_cell(code[0], "while (true) System.out.println(0);")
        lab.command("notebook:run-all-below")
        lab.wait_for("press the stop button")
        lab.command("notebook:interrupt-kernel")
        lab.wait_for("Stopped.")
        lab.wait_until_idle()

        def tooltip():  # JupyterLab drops one if anything moves while the kernel is asked
            lab.type_in_cell(code[0], "Tables.of(", then=SHIFT + TAB)
            return wait(lambda: "Tables.of(Object result)" in lab.text(".jp-Tooltip"), seconds=30)

        wait(tooltip)
        wait(lambda: "System.out.println(0)" not in (saved := file.read_text()) and "dott" in saved, seconds=100)

    @needs_chromium
    def test_the_site_needs_no_network_and_fits_a_phone(self):
        lesson = [
            new_markdown_cell("# Roots & sums\n\nOn to [the next](second%20page.ipynb), with $\\sqrt{x}$."),
            new_markdown_cell("$$" + " + ".join(f"\\frac{{a_{i}}}{{b}}" for i in range(30)) + "$$"),
            new_code_cell(f'List.of(new Match("<i>$5 or $10 {"w" * 90}", 1))'),
            new_code_cell('QuickChart.getChart("t", "x", "y", "s", new double[] {1, 2}, new double[] {3, 4})'),
            new_code_cell('Check.that("it", 1, () -> { throw new Unsolved(); }, "");'),
        ]
        nbformat.write(new_notebook(cells=lesson), self.folder / "first.ipynb")
        nbformat.write(new_notebook(cells=[new_markdown_cell("# Second")]), self.folder / "second page.ipynb")
        command = [self.project / "firth", "run", "first.ipynb", "second page.ipynb"]
        env = self.env | {"FIRTH_PRACTICE": "all"}
        done = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)
        self.assertEqual(0, done.returncode, done.stderr)

        site = self.project / "site"
        page = self.enterContext(chromium())
        page.devtools("Emulation.setDeviceMetricsOverride", width=390, height=800, deviceScaleFactor=1, mobile=True)
        page.visit((site / "first.html").as_uri())
        self.assertEqual("Roots & sums", page.script("return document.title"))
        self.assertEqual(390, page.script("return document.documentElement.scrollWidth"))
        self.assertEqual("x", page.text("msqrt"))
        self.assertEqual("new", page.text(".kw").split("|")[0])  # coloured as Java
        self.assertIn("<i>$5 or $10", page.text("td"))
        self.assertTrue(page.script("return document.images[0].naturalWidth > 0 && document.images[0].alt"))
        self.assertNotRegex(page.text(".output"), "○|✗|Write your answer")
        self.assertEqual("", page.script("return [...document.querySelectorAll('script, link')].join()"))
        links = page.script("return [...document.links].filter(link => link.text).map(link => link.href)")
        targets = ("index.html", "api/index.html", "second page.html", "second page.html")
        self.assertEqual([(site / name).as_uri() for name in targets], links)
        self.assertTrue((site / "api/firth/notebook/Check.html").exists())
        self.assertEqual([], [path for path in site.glob("api/firth/*") if path.name in ("internal", "cli")])
