"""Talks to a real kernel, as Jupyter does."""

from pathlib import Path

from jupyter_client import KernelManager

PROJECT = Path(__file__).resolve().parents[3]
ENDLESS = (
    "Doc2Vec.bagOfWords().epochs(1_000_000_000).train("
    'Corpus.of(Datasets.practice("wikipedia").documents(), Tokenizer.words()))'
)
WORKERS = 'Thread.getAllStackTraces().keySet().stream().filter(t -> t.getName().startsWith("firth-")).count()'


class Kernel:
    def __init__(self, **options):
        self.manager = KernelManager(kernel_name="firth", **options)
        self.manager.start_kernel()
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(timeout=120)

    def close(self):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)

    def run(self, code, on_message=lambda message: None):
        """Returns the cell's output messages."""
        messages = []

        def hook(message):
            if message["msg_type"] not in ("status", "execute_input"):
                messages.append(message)
                on_message(message)

        self.client.execute_interactive(code, output_hook=hook, timeout=120)
        return messages

    def value(self, code, kind="text/plain"):
        content = self.run(code)[-1]["content"]
        assert "data" in content, content
        return content["data"][kind]

    def stop_a_training(self):
        """Presses the stop button once the progress bar has moved, and returns the messages."""
        updates = []

        def on_message(message):
            if message["msg_type"] == "update_display_data" and not updates:
                updates.append(message)
                self.manager.interrupt_kernel()

        return self.run(ENDLESS, on_message)
