"""Talks to a real kernel, as Jupyter does."""

import os
from pathlib import Path

from jupyter_client import KernelManager

PROJECT = Path(__file__).resolve().parents[3]
ENDLESS = (
    "Doc2Vec.bagOfWords().epochs(1_000_000_000).train("
    'Corpus.of(Datasets.practice("wikipedia").documents(), Tokenizer.words()))'
)
WORKERS = 'Thread.getAllStackTraces().keySet().stream().filter(t -> t.getName().startsWith("firth-")).count()'


class Kernel:
    def __init__(self, env=None, **options):
        self.manager = KernelManager(kernel_name="firth", **options)
        self.manager.start_kernel(env=env or dict(os.environ))
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(timeout=300)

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

        self.client.execute_interactive(code, output_hook=hook, timeout=300)
        return messages

    def value(self, code, kind="text/plain"):
        content = self.run(code)[-1]["content"]
        assert "data" in content, content
        return content["data"][kind]

    def text(self, code):
        """Returns all that the cell says."""
        return "\n".join(map(text_of, self.run(code)))

    def help(self, code):
        """Presses Shift+Tab where the code has a bar."""
        reply = self.client.inspect(code.replace("|", ""), code.index("|"), reply=True, timeout=300)
        return reply["content"]["data"].get("text/plain", "")

    def stop(self, code, once=""):
        """Presses the stop button once the cell has said this, and returns its messages."""
        pressed = []

        def on_message(message):
            if once in text_of(message) and not pressed:
                pressed.append(True)
                self.manager.interrupt_kernel()

        return self.run(code, on_message)


def text_of(message):
    content = message["content"]
    return content.get("text") or "\n".join(content.get("traceback", [])) or content["data"]["text/plain"]
