"""Lets Colab use the Firth kernel. Colab talks to kernels over ZeroMQ's ipc transport, and IJava knows only TCP.

python relay.py install SPEC [PREFIX]   register the kernel in the folder SPEC, behind this relay
python relay.py start SPEC CONNECTION   what Jupyter then runs
"""

import json
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import zmq
from jupyter_client.connect import write_connection_file

# For each channel, the kinds of socket that face Jupyter and the kernel.
CHANNELS = {name: (zmq.ROUTER, zmq.DEALER) for name in ("shell", "control", "stdin", "hb")}
CHANNELS["iopub"] = (zmq.XPUB, zmq.XSUB)


def install(spec: Path, prefix: str = "/usr/local") -> None:
    kernel = json.loads((spec / "kernel.json").read_text())
    kernel["argv"] = [sys.executable, str(Path(__file__).resolve()), "start", str(spec.resolve()), "{connection_file}"]
    folder = Path(prefix, "share/jupyter/kernels/firth")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "kernel.json").write_text(json.dumps(kernel, indent=2))


def start(spec: Path, connection: str) -> None:
    outer = json.loads(Path(connection).read_text())
    with tempfile.TemporaryDirectory() as folder:
        inner_file, inner = write_connection_file(f"{folder}/kernel.json", ip="127.0.0.1", key=outer["key"].encode())
        context = zmq.Context()
        for name, kinds in CHANNELS.items():
            front, back = (context.socket(kind) for kind in kinds)
            separator = "-" if outer["transport"] == "ipc" else ":"
            front.bind(f"{outer['transport']}://{outer['ip']}{separator}{outer[name + '_port']}")
            back.identity = b"relay"  # the kernel asks for input from whoever sent the cell
            back.connect(f"tcp://127.0.0.1:{inner[name + '_port']}")
            threading.Thread(target=zmq.proxy, args=(front, back), daemon=True).start()
        command = json.loads((spec / "kernel.json").read_text())["argv"]
        subprocess.run(
            [part.replace("{resource_dir}", str(spec)).replace("{connection_file}", inner_file) for part in command],
            check=True,
        )


if __name__ == "__main__":
    if sys.argv[1] == "install":
        install(Path(sys.argv[2]), *sys.argv[3:])
    else:
        start(Path(sys.argv[2]), sys.argv[3])
