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

BLOCK = 1 << 20
SAMPLE_LINES = 500
SAMPLE_CHARACTERS = 200_000
LAST_LINE = 10_000  # bytes
SUPERSEDED = ["iso8859-1", "iso8859-3", "iso8859-4"]  # so the detector names a Windows code page
_SPACES_ONLY = re.compile("^ +$", re.MULTILINE)


@dataclass(frozen=True)
class Decoded:
    path: Path
    encoding: str = "utf-8"  # that it had

    def first_lines(self) -> list[str]:
        with self.path.open(encoding="utf-8", newline="\n") as text:
            lines = text.readlines(SAMPLE_CHARACTERS)[:SAMPLE_LINES]
            return lines + text.readlines(1) * (len(lines) < 2)

    def last_line(self) -> str:
        with self.path.open("rb") as file:
            file.seek(max(0, self.path.stat().st_size - LAST_LINE))
            return file.read().rstrip(b"\n").rpartition(b"\n")[2].decode(errors="replace")


def decode(source: Path, target: Path, encoding: str | None) -> Decoded:
    name = source.name
    try:
        encoding = encoding or _encoding(source)
        with _open(source, "rt", encoding=encoding) as text, target.open("wb") as copy:
            while block := text.read(BLOCK) + text.readline():
                if "\0" in block:
                    raise UnicodeError
                block = unicodedata.normalize("NFC", block.removeprefix("\ufeff"))
                block = block.replace("\xa0", " ")
                copy.write((_SPACES_ONLY.sub("", block) if " \n" in block else block).encode())
    except LookupError:
        raise SqlmineError(f"{spell('encoding', encoding)} is not a known encoding.") from None
    except UnicodeError:
        raise SqlmineError(
            f"{name} is not {encoding} text. If it is text, give its {spell('encoding')}."
        ) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SqlmineError(f"Cannot read {name}: {error}") from error
    return Decoded(target, encoding)


def _encoding(path: Path) -> str:
    """Judged where the file first departs from ASCII, which may be far from its start."""
    with _open(path, "rb") as file:
        blocks = iter(partial(file.read, BLOCK), b"")
        block = next((each for each in blocks if not each.isascii() or b"\0" in each), None)
        if block is None:
            return "utf-8"
        sample = block + file.read(BLOCK)
    import chardet

    eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO
    found = chardet.detect(
        sample, encoding_era=eras, max_bytes=len(sample), exclude_encodings=SUPERSEDED
    )
    return (found["encoding"] or "utf-8").lower()


def _open(path: Path, mode: str, **options: Any) -> IO[Any]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    return opener(path, mode, **options)  # type: ignore[no-any-return]
