"""Drives JupyterLab in headless Chromium, through the few WebDriver calls that a test needs."""

import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.2)
    raise TimeoutError


def call(address, body=None, method=None):
    request = urllib.request.Request(address, None if body is None else json.dumps(body).encode(), method=method)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as response:
        return json.load(response)


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield
        finally:
            process.terminate()


class Lab:
    def __init__(self, session):
        self.session = session

    def script(self, code, *arguments):
        return call(f"{self.session}/execute/sync", {"script": code, "args": arguments})["value"]

    def command(self, name, **arguments):
        self.script("window.jupyterapp.commands.execute(arguments[0], arguments[1])", name, arguments)

    def type_in_cell(self, index, text):
        """Replaces a cell's text, and presses Shift+Enter."""
        self.script("window.jupyterapp.shell.currentWidget.content.activeCellIndex = arguments[0]", index)
        self.command("notebook:enter-edit-mode")
        wait(lambda: self.script("return document.activeElement.matches('.jp-mod-active .cm-content')"))
        self.script("window.jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource('')")
        element = next(iter(call(f"{self.session}/element/active")["value"].values()))
        call(f"{self.session}/element/{element}/value", {"text": text + "\ue008\ue007"})

    def wait_for(self, text):
        outputs = "return [...document.querySelectorAll('.jp-OutputArea')].map(area => area.textContent).join()"
        wait(lambda: text in self.script(outputs))


@contextlib.contextmanager
def open_lab(folder, notebook):
    lab_port, driver_port, token = free_port(), free_port(), secrets.token_hex()
    settings = folder / ".settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text('{"windowingMode": "none"}')  # or cells that are out of sight are not in the page
    server = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"]
    server += ["--ip=127.0.0.1", f"--port={lab_port}", f"--IdentityProvider.token={token}"]
    server += ["--LabApp.news_url=None", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    server += ["--LabApp.extension_manager=readonly"]
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": f"{folder}/.settings",
        "JUPYTERLAB_WORKSPACES_DIR": f"{folder}/.workspaces",
    }
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    flags += ["--disable-dev-shm-usage", "--window-size=1200,1000"] + (["--no-sandbox"] if os.geteuid() == 0 else [])
    options = {"args": flags} | ({"binary": shutil.which("chromium")} if shutil.which("chromium") else {})
    with running(*server, cwd=folder, env=os.environ | folders), running("chromedriver", f"--port={driver_port}"):
        driver = f"http://127.0.0.1:{driver_port}"
        wait(lambda: call(f"{driver}/status") and call(f"http://127.0.0.1:{lab_port}/api"))
        created = call(f"{driver}/session", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})
        lab = Lab(f"{driver}/session/{created['value']['sessionId']}")
        try:
            call(f"{lab.session}/url", {"url": f"http://127.0.0.1:{lab_port}/lab/tree/{notebook}?token={token}"})
            status = "return window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            wait(lambda: lab.script(status) == "idle")
            yield lab
        finally:
            call(lab.session, method="DELETE")
