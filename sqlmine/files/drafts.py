"""Writing a file whole or not at all."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlmine.errors import SqlmineError
from sqlmine.files.paths import matching_files
from sqlmine.files.scratch import scratch_folder


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """A draft beside the file, which takes its place once it is complete."""
    output = output.expanduser()
    is_stream = output.exists() and not (output.is_file() or output.is_dir())
    output = output if is_stream else output.resolve()
    require_writable(output)
    try:
        with scratch_folder(None if is_stream else output.parent) as folder:
            draft = folder / "draft"
            yield draft
            if is_stream:  # such as a pipe, which must stay one
                with draft.open("rb") as rows, output.open("wb") as stream:
                    shutil.copyfileobj(rows, stream)
            else:
                if output.is_file():
                    shutil.copymode(output, draft)
                draft.replace(output)
    except OSError as error:
        raise SqlmineError(f"Cannot write {str(output)!r}: {error.strerror}.") from error


def require_writable(output: Path) -> None:
    """A rename would replace even a read-only file, and the superuser may write to any."""
    writers = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    if output.is_file() and not (output.stat().st_mode & writers and os.access(output, os.W_OK)):
        raise SqlmineError(f"{str(output)!r} is read-only, so it was not replaced.")


def require_distinct(output: Path, inputs: Iterable[str]) -> None:
    """`inputs` are names or globs."""
    output = output.expanduser()
    files = (file for pattern in inputs for file in matching_files(pattern))
    if output.is_file() and any(map(output.samefile, files)):
        raise SqlmineError(
            f"Writing {str(output)!r} would destroy data that sqlmine reads. Choose another file."
        )
