"""Drives headless Chromium, through the few WebDriver calls that a test needs."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request

SHIFT, ENTER, TAB = "\ue008", "\ue007", "\ue004"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.2)
    raise TimeoutError


def call(address, body=None, method=None):
    request = urllib.request.Request(address, None if body is None else json.dumps(body).encode(), method=method)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=300) as response:
        return json.load(response)


@contextlib.contextmanager
def running(*command, **options):
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **(quiet | options)) as process:
        try:
            yield process
        finally:
            process.terminate()


class Browser:
    def __init__(self, session):
        self.session = session

    def script(self, code, *arguments):
        return call(f"{self.session}/execute/sync", {"script": code, "args": arguments})["value"]

    def visit(self, address):
        call(f"{self.session}/url", {"url": address})

    def devtools(self, command, **parameters):
        return call(f"{self.session}/goog/cdp/execute", {"cmd": command, "params": parameters})["value"]

    def text(self, selector):
        code = "return [...document.querySelectorAll(arguments[0])].map(element => element.textContent).join('|')"
        return self.script(code, selector)


class Lab(Browser):
    def command(self, name, **arguments):
        self.script("window.jupyterapp.commands.execute(arguments[0], arguments[1])", name, arguments)

    def type_in_cell(self, index, text, then=SHIFT + ENTER):
        """Replaces a cell's text, and presses keys."""

        def enter():  # JupyterLab may still take the focus back, on behalf of the cells that it has just run
            self.script("window.jupyterapp.shell.currentWidget.content.activeCellIndex = arguments[0]", index)
            self.command("notebook:enter-command-mode")
            self.command("notebook:enter-edit-mode")
            time.sleep(0.5)
            return self.script("return document.activeElement.matches('.jp-mod-active .cm-content')")

        wait(enter)
        # Typed letters would be JupyterLab's shortcuts if the editor lost the focus halfway.
        self.script(
            "const cell = window.jupyterapp.shell.currentWidget.content.activeCell;"
            "cell.model.sharedModel.setSource(arguments[0]);"
            "cell.editor.setCursorPosition(cell.editor.getPositionAt(arguments[0].length))",
            text,
        )
        element = next(iter(call(f"{self.session}/element/active")["value"].values()))
        call(f"{self.session}/element/{element}/value", {"text": then})

    def wait_for(self, text, selector=".jp-OutputArea"):
        wait(lambda: text in self.text(selector))

    def wait_until_idle(self):
        status = "return window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
        wait(lambda: self.script(status) == "idle" and "*" not in self.text(".jp-InputPrompt"))


@contextlib.contextmanager
def chromium(kind=Browser):
    port = free_port()
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]  # offline
    flags += ["--disable-dev-shm-usage", "--window-size=1200,1000"] + (["--no-sandbox"] if os.geteuid() == 0 else [])
    options = {"args": flags} | ({"binary": shutil.which("chromium")} if shutil.which("chromium") else {})
    with running("chromedriver", f"--port={port}"):
        driver = f"http://127.0.0.1:{port}"
        wait(lambda: call(f"{driver}/status"))
        created = call(f"{driver}/session", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})
        browser = kind(f"{driver}/session/{created['value']['sessionId']}")
        try:
            yield browser
        finally:
            call(browser.session, method="DELETE")
