"""A file's bytes as UTF-8 text with plain line ends, which is all that the engine reads.

Characters that only look alike are made alike: composed accents, and ordinary spaces.
"""

import gzip
import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
BLOCK = 1 << 20
LAST_LINE = 10_000  # characters
_SPACES_ONLY = re.compile("^ +$", re.MULTILINE)


@dataclass(frozen=True)
class Decoded:
    encoding: str
    last_line: str


def decode(source: Path, target: Path, encoding: str | None) -> Decoded:
    name, last_line = source.name, ""
    try:
        encoding = encoding or _encoding(source)
        with _open(source, "rt", encoding=encoding) as text, target.open("wb") as copy:
            while block := text.read(BLOCK) + text.readline():
                if "\0" in block:
                    raise UnicodeError
                block = unicodedata.normalize("NFC", block.removeprefix("\ufeff")).replace(
                    "\xa0", " "
                )
                last_line = block[-LAST_LINE:].rstrip().rpartition("\n")[2] or last_line
                copy.write((_SPACES_ONLY.sub("", block) if " \n" in block else block).encode())
    except LookupError:
        raise SqlmineError(f"{spell('encoding', encoding)} is not a known encoding.") from None
    except UnicodeError:
        raise SqlmineError(
            f"{name} is not {encoding} text. If it is text, give its {spell('encoding')}."
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SqlmineError(f"Cannot read {name}: {error}") from error
    return Decoded(encoding, last_line)


def _encoding(path: Path) -> str:
    """Judged where the file first departs from ASCII, which may be far from its start."""
    with _open(path, "rb") as file:
        blocks = iter(partial(file.read, BLOCK), b"")
        block = next((each for each in blocks if not each.isascii() or b"\0" in each), None)
        if block is None:
            return "utf-8"
        sample = block + file.read(BLOCK)
    import chardet

    found = chardet.detect(sample, max_bytes=len(sample), include_encodings=ENCODINGS)
    return (found["encoding"] or "utf-8").lower()


def _open(path: Path, mode: str, **options: Any) -> IO[Any]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    return opener(path, mode, **options)  # type: ignore[no-any-return]
