import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from support import PROJECT, WORKERS, Kernel


class KernelTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.kernel = Kernel()
        cls.addClassCleanup(cls.kernel.close)

    def test_results_display_without_imports(self):
        self.assertIn("&lt;b&gt;", self.kernel.value('Ranking.top("", Map.of("<b>", 1), 1)', "text/html"))
        self.assertIn("<td", self.kernel.value('Table.create("t", IntColumn.create("n", 1, 2))', "text/html"))
        chart = 'QuickChart.getChart("t", "x", "y", "s", new double[] {1, 2}, new double[] {3, 4})'
        self.assertTrue(self.kernel.value(chart, "image/png").startswith("iVBOR"))

    def test_one_bar_shows_the_loss_and_the_stop_button_ends_the_work(self):
        messages = self.kernel.stop_a_training()
        bars = [m["content"]["data"]["text/plain"] for m in messages if m["msg_type"] == "display_data"]
        self.assertEqual(1, len(bars))
        self.assertRegex(bars[0], "Training PV-DBOW.*loss.*left")
        self.assertEqual("error", [m["msg_type"] for m in messages if "display" not in m["msg_type"]][-1])
        for _ in range(100):
            if self.kernel.value(WORKERS) == "0":
                return
            time.sleep(0.1)
        self.fail("a worker survived")

    def test_an_error_shows_its_own_message(self):
        messages = self.kernel.run('Texts.read(Path.of("absent.txt"))')
        self.assertEqual(["error"], [message["msg_type"] for message in messages])
        self.assertIn("Cannot read absent.txt", "\n".join(messages[0]["content"]["traceback"]))


class RelayTest(unittest.TestCase):
    def test_the_kernel_works_over_ipc(self):
        prefix = self.enterContext(tempfile.TemporaryDirectory())
        spec = KernelSpecManager().get_kernel_spec("firth").resource_dir
        subprocess.run([sys.executable, PROJECT / "hosting/relay.py", "install", spec, prefix], check=True)
        specs = KernelSpecManager(kernel_dirs=[f"{prefix}/share/jupyter/kernels"])
        kernel = Kernel(transport="ipc", ip=f"{prefix}/socket", kernel_spec_manager=specs)
        self.addCleanup(kernel.close)
        check = nbformat.read(PROJECT / "hosting/colab.ipynb", 4).cells[3].source
        self.assertEqual("[hello, from, java]", kernel.value(check))
        self.assertIn("error", [message["msg_type"] for message in kernel.stop_a_training()])
        self.assertEqual("2", kernel.value("1 + 1"))


class RunTest(unittest.TestCase):
    def firth_run(self, name, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), name)
        file.write_text(text)
        return subprocess.run([PROJECT / "firth", "run", file], capture_output=True, text=True)

    def test_an_error_in_a_cell_or_a_thread_fails_the_run(self):
        failure = 'if (true) throw new IllegalStateException("broken");'
        for code in (failure, f"Thread.ofPlatform().start(() -> {{ {failure} }}).join();"):
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
            result = self.firth_run("failing.ipynb", nbformat.writes(notebook))
            self.assertEqual(1, result.returncode)
            self.assertIn("broken", result.stderr)

    def test_a_java_file_runs_with_the_library(self):
        code = 'void main() { IO.println(firth.dense.DenseSpace.of(Map.of("a", new float[] {1})).keys()); }'
        self.assertEqual("[a]\n", self.firth_run("Program.java", code).stdout)
