"""The formats of exports."""

from pathlib import Path
from typing import Literal, get_args

from sqlmine.messages.mistakes import unknown
from sqlmine.messages.wording import spell

Format = Literal["csv", "json", "parquet", "xlsx", "pmml", "borgelt"]

FORMATS = get_args(Format)
BINARY_FORMATS = ("parquet", "xlsx")
OTHER_EXTENSIONS = {"xml": "pmml", "txt": "borgelt"}


def format_of(output: Path, format: str | None) -> str:
    extension = output.suffix.lower().removeprefix(".")
    format = format or OTHER_EXTENSIONS.get(extension, extension)
    if format not in FORMATS:
        raise unknown("format", format, FORMATS, f"; set {spell('format')} or the extension")
    return format
