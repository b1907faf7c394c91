"""The peer's side of EncoderJobs.java: sentence-transformers, with the same model and the same texts."""

import sys
import time
from pathlib import Path

import torch  # first, or the next would load the system's older libstdc++

# isort: split
import onnxruntime
from sentence_transformers import SentenceTransformer, export_dynamic_quantized_onnx_model

FILES = {"onnx": "onnx/model.onnx", "int8": "onnx/model_int8.onnx"}
SHORT_BATCH, LONG_BATCH = 32, 4


def export(model: str, folder: str) -> None:
    """Writes the model for the ONNX back end, plain and quantised. This is not timed."""
    if not Path(folder, FILES["int8"]).exists():
        exported = SentenceTransformer(model, backend="onnx")
        exported.save(folder)
        export_dynamic_quantized_onnx_model(exported, "avx512_vnni", folder, file_suffix="int8")


def load(backend: str, folder: str) -> SentenceTransformer:
    torch.set_num_threads(2)
    if backend == "torch":
        return SentenceTransformer(folder, device="cpu")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    arguments = {"file_name": FILES[backend], "session_options": options}
    return SentenceTransformer(folder, device="cpu", backend="onnx", model_kwargs=arguments)


def encode(backend: str, folder: str, file: str, out: str) -> None:
    texts = Path(file).read_text(encoding="utf-8").split("\n")
    model = load(backend, folder)
    batch = SHORT_BATCH if len(texts[0]) < 500 else LONG_BATCH
    start = time.perf_counter()
    vectors = model.encode(texts, prompt="query: ", batch_size=batch, normalize_embeddings=True)
    print("seconds", time.perf_counter() - start)
    vectors.astype(">f4").tofile(out)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
