"""Finds each student's files in a folder or zip, as a learning platform exports it."""

import io
import re
import time
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from notebooks import Notebook, parse, recognise

MOST_BYTES = 50_000_000
DEEPEST_ZIP = 3
LITTER = re.compile(r"(^|/)(__MACOSX|\.[^/]*|Thumbs\.db|desktop\.ini)(/|$)")

# How each platform starts the name of a student's file or folder. The groups make the student's id.
PLATFORMS = [
    re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_"),  # Moodle
    re.compile(r".+?_(?P<name>[^\s]+?)_attempt_\d{4}-"),  # Blackboard
    re.compile(r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "),  # Brightspace
]
# A student's own name for a file may look like this one, so it counts only at the top of an export.
CANVAS = re.compile(r"(?P<name>[^_]+)_(?:LATE_|late_)?(?P<id>\d+)_\d+_")


@dataclass
class File:
    """A file of the export. It has either a lesson or a problem."""

    path: PurePosixPath
    modified: float = 0
    problem: str = ""
    data: bytes = b""
    notebook: Notebook = None
    lesson: str = ""
    student: str = ""


def read(export: Path, lessons: dict[str, Notebook]) -> list[File]:
    files = []
    for file in _files(export):
        if not file.problem:
            _identify(file, lessons)
        files.append(file)
    # A zip often holds one folder, which holds the class.
    depth = 0
    while _is_wrapper(files, depth):
        depth += 1
    for file in files:
        file.student = _student(file, depth)
        if not file.student and file.lesson:
            file.lesson, file.problem = "", "its name does not say whose it is"
    return files


def _identify(file: File, lessons: dict[str, Notebook]) -> None:
    file.notebook = parse(file.data)
    if file.notebook is None:
        file.data = b""
        file.problem = "it is damaged" if ".ipynb" in file.path.name else "it is not a notebook"
    else:
        file.lesson = recognise(file.notebook, lessons) or ""
        file.problem = "" if file.lesson else "it is none of the lessons"


def _files(export: Path) -> Iterator[File]:
    if export.is_file():
        is_class = export.suffix.lower() == ".zip" and zipfile.is_zipfile(export)
        yield from _unzip(export, PurePosixPath(), 1) if is_class else _on_disk(export, PurePosixPath(export.name))
        return
    for file in sorted(export.rglob("*")):
        path = PurePosixPath(file.relative_to(export).as_posix())
        if LITTER.search(str(path)):
            continue
        if not file.is_dir():
            yield from _on_disk(file, path)
        elif not any(file.iterdir()):
            yield File(path / "(nothing)", problem="the folder is empty")


def _on_disk(file: Path, path: PurePosixPath) -> Iterator[File]:
    if file.is_symlink() or not file.is_file():
        yield File(path, problem="it is a link, not a file")
        return
    try:
        with file.open("rb") as stream:
            yield from _unpack(File(path, file.stat().st_mtime, data=stream.read(MOST_BYTES + 1)), 1)
    except OSError as error:
        yield File(path, problem=f"it cannot be read ({error.strerror})")


def _unpack(file: File, depth: int) -> Iterator[File]:
    if len(file.data) > MOST_BYTES:
        yield File(file.path, problem=f"it is over {MOST_BYTES // 1_000_000} MB")
    elif file.path.suffix.lower() == ".zip" and depth < DEEPEST_ZIP:
        inside = list(_unzip(io.BytesIO(file.data), file.path.with_suffix(""), depth + 1))
        yield from inside or [File(file.path, problem="the zip is empty")]
    else:
        yield file


def _unzip(source: Path | io.BytesIO, folder: PurePosixPath, depth: int) -> Iterator[File]:
    """Nothing is written under an entry's own name, so a name such as ../x is harmless."""
    try:
        with zipfile.ZipFile(source) as archive:
            for entry in archive.infolist():
                name = entry.filename.replace("\\", "/").lstrip("/").replace("../", "").removeprefix("./")
                if name and not name.endswith("/") and not LITTER.search(name):
                    yield from _unpack(_entry(archive, entry, folder / name), depth)
    except zipfile.BadZipFile:
        yield File(folder, problem="the zip is damaged")


def _entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: PurePosixPath) -> File:
    try:
        with archive.open(entry) as stream:
            return File(path, time.mktime((*entry.date_time, 0, 0, -1)), data=stream.read(MOST_BYTES + 1))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        return File(path, problem="it is damaged, or needs a password")


def _is_wrapper(files: list[File], depth: int) -> bool:
    """One folder around everything is a student's own, unless it has a lesson twice or only further folders."""
    paths = [file.path.parts[depth:] for file in files if file.lesson or len(file.path.parts) > depth + 1]
    if len({parts[0] for parts in paths}) != 1 or min(map(len, paths)) < 2:
        return False
    copies = Counter(file.lesson for file in files if file.lesson)
    return max(copies.values(), default=0) > 1 or min(map(len, paths)) > 2


def _student(file: File, depth: int) -> str:
    first, *rest = file.path.parts[depth:] or [file.path.name]
    for found in [*(platform.match(part) for part in file.path.parts for platform in PLATFORMS), CANVAS.match(first)]:
        if found:
            return _safe(f"{found['name']} {found.groupdict().get('id', '')}")
    if not rest:
        first = re.sub(r"(\.(ipynb|json|txt|html|pdf|zip))+$|\(\d+\)|^Copy of |^Untitled\d*", "", first, flags=re.I)
    # A lesson's name, such as that of a file that nobody renamed, is not a student's.
    return _safe(first.replace(file.lesson, " ") if file.lesson else first)


def _safe(name: str) -> str:
    """An id that can name a folder, and that nbgrader's patterns and pages take as it is."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in ".@" else " " for c in unicodedata.normalize("NFC", name))
    return "-".join("".join(kept).lower().split()).strip(".@-")[:80]
