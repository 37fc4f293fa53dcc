"""A file's bytes as UTF-8 text with plain line ends, which is all that the engine reads.

Characters that only look alike are made alike: composed accents, and ordinary spaces.
"""

import gzip
import re
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

lazy import chardet

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell

BLOCK = 1 << 18
SAMPLE_LINES = 1000
SAMPLE_CHARACTERS = 200_000
LAST_LINE = 10_000  # bytes
# Those in use today. With rare ones on its list, the detector often picks one of them.
ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("gb18030", "big5", "cp932", "euc-jp", "cp949", "koi8-r", "iso8859-9"),
]
HEAD_START = {"Windows-1252": 1.25}  # the commonest, where a few accents would fit several
_SPACES_ONLY = re.compile(b"^ +$", re.MULTILINE)


@dataclass(frozen=True)
class Decoded:
    path: Path
    encoding: str  # that it had
    is_ascii: bool

    def first_lines(self) -> list[str]:
        with self.path.open(encoding="utf-8", newline="\n") as text:
            lines = text.readlines(SAMPLE_CHARACTERS)[:SAMPLE_LINES]
            return lines + text.readlines(1) * (len(lines) < 2)

    def last_line(self) -> str:
        with self.path.open("rb") as file:
            file.seek(max(0, self.path.stat().st_size - LAST_LINE))
            return file.read().rstrip(b"\n").rpartition(b"\n")[2].decode(errors="replace")


def decode(source: Path, target: Path, encoding: str | None) -> Decoded:
    name, is_ascii = source.name, True
    try:
        encoding = encoding or _encoding(source)
        with target.open("wb") as copy:
            for block in _whole_lines(source, encoding):
                if b"\0" in block:
                    raise UnicodeError
                if not block.isascii():
                    is_ascii, text = False, block.decode().removeprefix("\ufeff")
                    block = unicodedata.normalize("NFC", text).replace("\xa0", " ").encode()
                if b"\r" in block:
                    block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
                has_last_space = block.rfind(b" \n") >= 0 or block.endswith(b" ")
                copy.write(_SPACES_ONLY.sub(b"", block) if has_last_space else block)
    except LookupError:
        raise SqlmineError(f"{spell('encoding', encoding)} is not a known encoding.") from None
    except UnicodeError:
        raise SqlmineError(
            f"{name} is not {encoding} text. If it is text, give its {spell('encoding')}."
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SqlmineError(f"Cannot read {name}: {error}") from error
    return Decoded(target, encoding, is_ascii)


def _whole_lines(path: Path, encoding: str) -> Iterator[bytes]:
    """Many at a time, in UTF-8."""
    is_utf8 = encoding in ("utf-8", "utf-8-sig")
    with _open(path, "rb") if is_utf8 else _open(path, "rt", encoding=encoding) as file:
        while block := file.read(BLOCK) + file.readline():
            yield block if is_utf8 else block.encode()


def _encoding(path: Path) -> str:
    """Judged where the file first departs from ASCII, which may be far from its start."""
    with _open(path, "rb") as file:
        blocks = iter(partial(file.read, BLOCK), b"")
        block = next((each for each in blocks if not each.isascii() or b"\0" in each), None)
        if block is None:
            return "utf-8"
        lines = (block + file.read(BLOCK)).splitlines(keepends=True)

    sample = b"".join(line for line in lines if not line.isascii() or b"\0" in line)
    found = chardet.detect_all(sample, ignore_threshold=True, include_encodings=ENCODINGS)
    best = max(
        found, key=lambda each: each["confidence"] * HEAD_START.get(each["encoding"] or "", 1)
    )
    return (best["encoding"] or "utf-8").lower()


def _open(path: Path, mode: str, **options: Any) -> IO[Any]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    return opener(path, mode, **options)  # type: ignore[no-any-return]
