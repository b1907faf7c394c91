"""Reads the SCTA's archives with ElementTree, by the rules of docs/data.md."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

TEI = "{http://www.tei-c.org/ns/1.0}"
APPARATUS = ("head", "note", "bibl", "rdg", "rdgGrp", "witDetail", "del", "fw", "figure", "desc", "surplus")
SKIPPED = {TEI + name for name in (*APPARATUS, "sic", "orig", "abbr")}
SPACED = {TEI + name for name in ("p", "l", "lb", "pb", "cb")}
FOLD = bytes(
    ord({"v": "u", "j": "i", "y": "i"}.get(c, c)) if c.isalpha() else 32 for c in (chr(i).lower() for i in range(128))
) + bytes(range(128, 256))


def pieces(element: Element, out: list[str]) -> list[str]:
    out.append(element.text or "")
    for child in element:
        if child.tag not in SKIPPED:
            if child.tag in SPACED and child.get("break") != "no":
                out.append(" ")
            pieces(child, out)
        out.append(child.tail or "")
    return out


def tokens(element: Element) -> list[bytes]:
    """Folding bytes is several times faster in Python than a regular expression, though it leaves accents alone."""
    text = "".join(pieces(element, [])).encode().translate(FOLD)
    return text.replace(b"ae", b"e").replace(b"oe", b"e").split()


def transcription(archive: zipfile.ZipFile, item: str, names: list[str]) -> Element | None:
    endings = [f"/{item}.xml", f"{item}.xml"]
    for name in names:
        if name.endswith("/transcriptions.xml"):
            listing = ElementTree.fromstring(archive.read(name))
            marked = listing.findall(".//*[@use-for-extraction='true']")
            marked += listing.findall(".//*[@manifestationDefault='true']//url")
            endings[:0] = [f"/{(element.text or '').strip()}" for element in marked]
    for name in dict.fromkeys(name for ending in endings for name in names if name.endswith(ending)):
        text = ElementTree.fromstring(archive.read(name)).find(TEI + "text")
        if text is not None and text.get("{http://www.w3.org/XML/1998/namespace}lang", "la").startswith("la"):
            body = text.find(TEI + "body")
            if body is not None and any(part.strip() for part in body.itertext()):
                return body
    return None


def documents(file: Path) -> Iterator[list[bytes]]:
    with zipfile.ZipFile(file) as archive:
        items = defaultdict(list)
        for name in archive.namelist():
            if name.endswith(".xml"):
                items[name.split("/")[-2]].append(name)
        for item, names in items.items():
            body = transcription(archive, item, names)
            if body is None:
                continue
            if re.match("TAca84|aquinasscriptum", file.name):
                yield from filter(None, map(tokens, body.findall(f"{TEI}div/{TEI}div")))
            elif len(words := tokens(body)) >= 20:
                yield words
