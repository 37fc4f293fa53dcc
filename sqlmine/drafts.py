"""Writing a file whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmine.errors import SqlmineError


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """A draft beside the file, which takes its place once it is complete."""
    output = output.expanduser()
    is_stream = output.exists() and not (output.is_file() or output.is_dir())
    output = output if is_stream else output.resolve()
    try:
        with TemporaryDirectory(
            dir=None if is_stream else output.parent, prefix=".sqlmine-"
        ) as folder:
            draft = Path(folder, "draft")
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


def require_distinct(output: Path, inputs: list[Path]) -> None:
    output = output.expanduser()
    if output.exists() and any(each.exists() and output.samefile(each) for each in inputs):
        raise SqlmineError(
            f"Writing {str(output)!r} would destroy data that sqlmine reads. Choose another file."
        )
