import contextlib
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import nbformat
import psutil
from browser import running, wait
from jupyter_client.kernelspec import KernelSpecManager
from support import ENDLESS, PROJECT, WORKERS, Kernel, text_of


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

    def test_only_a_list_of_records_is_a_table(self):
        self.assertIn("<td", self.kernel.value('List.of(new Match("a", 1))', "text/html"))
        for code, shown in {"List.of(1, 2)": "[1, 2]", "List.of()": "[]"}.items():
            self.assertEqual({"text/plain": shown}, self.kernel.run(code)[0]["content"]["data"])

    def test_the_imports_hold_the_course_and_no_machinery(self):
        self.assertEqual("2", self.kernel.value("List.of(SeriesMarkers.NONE, Styler.LegendPosition.OutsideS).size()"))
        self.assertIn("Median", self.kernel.value("AggregateFunctions.median"))
        self.assertIn("cannot find symbol", self.kernel.text("sum += 1;"))
        for name in ("Notebook", "Workers", "Stop"):
            self.assertIn("cannot find symbol", self.kernel.text(f"{name}.class"))

    def test_stop_ends_a_training_with_its_bar_and_keeps_the_earlier_model(self):
        self.kernel.run(f"Doc2VecModel model = {ENDLESS.replace('1_000_000_000', '1')}; Object earlier = model;")
        messages = self.kernel.stop(f"Doc2VecModel model = {ENDLESS};", once=" left")
        self.assertEqual(1, [message["msg_type"] for message in messages].count("display_data"))
        self.assertRegex(text_of(messages[0]), "Training PV-DBOW.*left")
        self.assertIn("stopped after", text_of(messages[-2]))
        self.assertIn("model keeps its earlier value", text_of(messages[-1]))
        self.assertEqual("0", self.kernel.value(WORKERS))
        self.assertEqual("true", self.kernel.value("model == earlier"))

    def test_stop_ends_a_students_own_work(self):
        self.kernel.run('long n = 0; void go() { if (n++ == 0) IO.println("going"); }')
        self.kernel.run("long fib(int k) { go(); return k < 2 ? k : fib(k - 1) + fib(k - 2); }")
        for code in (
            "go(); while (n >= 0) n++;",
            "go(); while (true) switch ((int) (n++ >> 62)) { case 1 -> n--; }",
            "go(); while (true) try { n++; Thread.sleep(1); } catch (Throwable e) {}",
            "go(); IntStream.range(0, 8).parallel().forEach(i -> { while (true) n++; });",
            'Check.that("fib", 1, () -> fib(90), "");',
        ):
            with self.subTest(code):
                self.assertEqual("Stopped", self.kernel.stop(f"n = 0; {code}")[-1]["content"]["ename"])
                self.assertEqual("true", self.kernel.value("long seen = n; Thread.sleep(50); n == seen && n > 0"))

    def test_stoppable_code_still_passes_the_verifier(self):
        self.kernel.run("class Animal {} class Cat extends Animal {} class Dog extends Animal {}")
        self.kernel.run(
            "Animal pick(int k) { Animal a = k > 0 ? new Cat() : new Dog();"
            ' do try { new StringBuilder(switch (k) { case 1 -> "x"; default -> "y"; }); } finally { k--; }'
            " while (k > 0); return a; }"
        )
        self.assertEqual("true", self.kernel.value("pick(2) instanceof Cat"))

    def test_a_flood_is_capped_but_hides_no_failed_check(self):
        messages = self.kernel.stop("while (true) System.out.println(0);", once="not shown")
        self.assertEqual(1000, "".join(map(text_of, messages)).count("0\n"))
        messages = self.kernel.run('for (int i = 0; i < 5000; i++) { IO.print(i + "\\n"); display(i); }')
        self.assertLess(len(messages), 500)
        self.assertIn("✗", self.kernel.text('IO.print("x".repeat(999_999)); Check.that("", 1, () -> 2, "");'))

    def test_stop_cancels_the_cells_in_the_queue(self):
        client = self.kernel.client
        self.kernel.run("boolean ran = false;")
        sent = [client.execute(code) for code in ('IO.println("going"); while (true) {}', "ran = true;", "ran = true;")]
        while client.get_iopub_msg(timeout=120)["msg_type"] != "stream":
            pass
        self.kernel.manager.interrupt_kernel()
        replies = [client.get_shell_msg(timeout=120) for _ in sent]
        self.assertEqual(["error", "aborted", "aborted"], [reply["content"]["status"] for reply in replies])
        self.assertEqual("false", self.kernel.value("ran"))

    def test_a_misspelt_name_is_named(self):
        self.kernel.run("double dot(double a) { return a * a; }")
        for code in (
            "double length(double a) { return Math.sqrt(dott(a)); }",
            'Check.that("length", 1, () -> length(1), "");',
            "length(1)",
        ):
            self.assertIn("cannot find dott, which length uses. Did you mean dot?", self.kernel.text(code))
        self.assertEqual([], self.kernel.run("int early() { return late(); } int late() { return 1; }"))

    def test_no_variable_silently_resets(self):
        self.kernel.run("int base = 1; record Point(int x) {}")
        self.kernel.run("var twice = 2 * base; Point point = new Point(1); List<Point> points = List.of(point);")
        self.kernel.run("int base = 5;")
        self.assertEqual("2", self.kernel.value("twice"))
        self.kernel.run("int source() { return 1; } var taken = source();")
        self.kernel.run("int source() { return 2; }")
        self.assertEqual("1", self.kernel.value("taken"))  # as lesson 00 says
        self.assertIn("points has no value", self.kernel.text("record Point(long x) {}"))
        self.kernel.run('int parsed = Integer.parseInt("one");')
        for name in ("point", "points", "parsed"):
            self.assertRegex(self.kernel.text(name), rf"{name} has no value, because .* Run cell \[\d+\]")

    def test_an_error_is_a_few_lines_without_colours(self):
        messages = self.kernel.run('Texts.read(Path.of("absent.txt"))')
        self.assertEqual(["error"], [message["msg_type"] for message in messages])
        self.assertRegex(text_of(messages[0]), r"\ACannot read absent.txt[^\n\x1b]*\Z")
        self.assertEqual(
            "ArithmeticException: / by zero\n  at: return 1 / k;\n  at: inverse(0)",
            self.kernel.text("int inverse(int k) {\n  return 1 / k;\n}\ninverse(0)"),
        )
        self.assertEqual("';' expected\n    int a = 1\n             ^", self.kernel.text("int a = 1\nint b = 2;"))
        self.assertIn("missing ), }", self.kernel.text("if (true) {"))
        self.kernel.run("class Deep { public String toString() { return toString(); } }")
        self.assertIn("StackOverflowError", self.kernel.text("new Deep()"))

    def test_an_unsolved_exercise_is_no_error(self):
        self.kernel.run("int answer() { throw new Unsolved(); }")
        for code in ('Check.that("it", 1, () -> answer(), "A hint.");', "answer()"):
            said, marks = self.kernel.run(code)
            self.assertEqual("stdout", said["content"]["name"])
            self.assertRegex(text_of(said), r"\A○ .*still to be done.?\n\Z")
            self.assertEqual("0", text_of(marks))

    def test_shift_tab_shows_names_and_javadoc(self):
        for code in (
            "Tables.of(|",
            "Tables.o|f(1)",
            'Tables.of("a (b|")',
            "Tables.of(List.of(), |)",
            "int one() { return 1; }\nTable make() {\n  return Tables.of(|",
        ):
            self.assertRegex(self.kernel.help(code), r"(?s)Table Tables.of\(Object result\)\n[^{@]*\nresult: ", code)
        self.assertIn("= Tables.of(", self.kernel.help("Tab|les"))
        self.assertRegex(self.kernel.help("Word2Vec.cbow().epochs(|"), r"epochs\(int \w+\)\n\w")  # an inherited method
        self.assertRegex(self.kernel.help("new Match(|"), r"Match\(String key, double score\)\n\w")


class RelayTest(unittest.TestCase):
    def test_the_kernel_works_over_ipc(self):
        prefix = self.enterContext(tempfile.TemporaryDirectory())
        spec = KernelSpecManager().get_kernel_spec("firth").resource_dir
        subprocess.run([sys.executable, PROJECT / "hosting/relay.py", "install", spec, prefix], check=True)
        specs = KernelSpecManager(kernel_dirs=[f"{prefix}/share/jupyter/kernels"])
        kernel = Kernel(transport="ipc", ip=f"{prefix}/socket", kernel_spec_manager=specs)
        self.addCleanup(kernel.close)
        _, set_up, _, check, _ = nbformat.read(PROJECT / "hosting/colab.ipynb", 4).cells
        self.assertEqual([], kernel.run(set_up.source))  # it is Python, and "Run all" must get past it
        self.assertEqual("[hello, from, java]", kernel.value(check.source))
        self.assertIn("error", [message["msg_type"] for message in kernel.stop(ENDLESS)])
        self.assertEqual("2", kernel.value("1 + 1"))


class OrphanTest(unittest.TestCase):
    def test_the_kernel_ends_when_its_server_is_killed(self):
        code = "import os, support; print(support.Kernel().manager.provisioner.pid, flush=True)"
        code += "; os.kill(os.getpid(), 9)"
        with running(sys.executable, "-c", code, cwd=Path(__file__).parent, stdout=subprocess.PIPE) as server:
            pid = int(server.stdout.readline())
        with contextlib.suppress(psutil.NoSuchProcess):
            kernel = psutil.Process(pid)
            wait(lambda: kernel.status() == psutil.STATUS_ZOMBIE)


class RunTest(unittest.TestCase):
    def firth_run(self, name, text):
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), name)
        file.write_text(text)
        return subprocess.run([PROJECT / "firth", "run", file], capture_output=True, text=True)

    def test_an_error_in_a_cell_or_a_thread_fails_the_run(self):
        thread = 'Thread.ofPlatform().start(() -> { throw new Error("bro" + "ken"); }).join();'
        for code, message in {'int n = "one";': "String cannot be converted to int", thread: "broken"}.items():
            notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
            result = self.firth_run("failing.ipynb", nbformat.writes(notebook))
            self.assertEqual(1, result.returncode)
            self.assertIn(f"failed:\n\n    {code}", result.stderr)
            self.assertIn(message, result.stderr)
            self.assertLess(len(result.stderr.splitlines()), 20, result.stderr)

    def test_a_java_file_runs_with_the_library(self):
        code = 'void main() { IO.println(firth.dense.DenseSpace.of(Map.of("a", new float[] {1})).keys()); }'
        self.assertEqual("[a]\n", self.firth_run("Program.java", code).stdout)
