"""Where a command's database comes from, and where its table goes."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Literal

import sqlmine
from sqlmine.cli.flags import pick, say
from sqlmine.engines.spark.session import is_spark
from sqlmine.errors import SqlmineError
from sqlmine.files.drafts import replacing, require_distinct, require_writable
from sqlmine.files.scratch import scratch_folder
from sqlmine.messages.wording import printable_lines
from sqlmine.options.connecting import Connecting
from sqlmine.options.declaring import Options, option
from sqlmine.options.value_types import SWITCH, choice, text
from sqlmine.presentation.formats import BINARY_FORMATS, FORMATS, Format, format_of
lazy from sqlmine.analysis.answer import Answer
lazy from sqlmine.database import Database
lazy from sqlmine.engines.base import Engine
lazy from sqlmine.engines.opening import open_engine
lazy from sqlmine.presentation.cells import first_page
lazy from sqlmine.presentation.terminal import print_page
lazy from sqlmine.store.inputs import require_unused
lazy from sqlmine.table import LazyTable


@dataclass(frozen=True)
class Location(Options):
    HEADING = Connecting.HEADING

    db: str | None = option(
        text("FILE"),
        "The DuckDB file, or sc://host:port for Spark. A miner that is given none stores nothing.",
    )


@dataclass(frozen=True)
class Output(Options):
    HEADING = "Output"

    format: str | None = option(
        choice(Literal["table", Format]),
        "A table shows the top rows; the others hold every row and column. Default: the "
        "extension of --output, else table.",
    )
    output: str | None = option(text("FILE"), "Write to this file.")
    exact: bool = option(
        SWITCH, "Write text as it is, even where a spreadsheet or a terminal would obey it.", False
    )

    def __post_init__(self) -> None:
        if self.output and not self.is_table:
            format_of(Path(self.output), self.format)
        elif self.format in BINARY_FORMATS and sys.stdout.isatty():
            raise SqlmineError(f"{self.format} is not text: give a file with --output.")

    def spare(self, source: str | None) -> None:
        """Refuse at once to write over the command's source, or over a read-only file."""
        if self.output:
            require_writable(Path(self.output).expanduser())
            require_distinct(Path(self.output), ["/dev/stdin" if source == "-" else source or ""])

    @property
    def is_table(self) -> bool:
        return self.format == "table" or not (self.format or self.output)


@contextmanager
def database(given: dict[str, Any], *, makes: bool = False, **fixed: Any) -> Iterator[Database]:
    """The database that --db names. One that a failed command made is removed again."""

    name = Location.of(**pick(given, Location)).db
    path = Path(name).expanduser() if name and not is_spark(name) else None
    is_new = path is not None and not path.exists()
    if not makes and (name is None or is_new):
        missing = f"There is no database file {name!r}." if name else "Say which database."
        raise SqlmineError(f"{missing} Give the file with --db.")
    if path and is_new and path.suffix.lower().removeprefix(".") in FORMATS:
        raise SqlmineError(
            f"--db names a DuckDB file. To write the rules there, use --output {name}."
        )
    try:
        engine = open_engine(path or name, Connecting.of(**pick(given, Connecting) | fixed))
        with Database(engine, only_prints=name is None) as db:
            yield db
    except BaseException:
        if path and is_new and _is_empty(path):
            path.unlink()
        raise


def _is_empty(path: Path) -> bool:
    try:
        with sqlmine.connect(path, read_only=True) as db:
            return not db.results()
    except SqlmineError:
        return False


def show(table: LazyTable[Any], output: Output) -> None:
    if output.is_table:
        table.read(lambda answer: _show_page(answer, output))
        return
    format: Any = output.format
    for note in table.notes:
        say(note)
    if output.output:
        table.export(output.output, format, exact=output.exact)
        say(f"Wrote {output.output}.")
        return
    with scratch_folder() as folder:
        table.export(folder / "rows", format, exact=output.exact)
        with (folder / "rows").open("rb") as rows:
            if sys.stdout.isatty():
                for line in rows:
                    write_text(line.decode(), sys.stdout, output)
            else:
                shutil.copyfileobj(rows, sys.stdout.buffer)
    sys.stdout.flush()


def write_text(text: str, stream: IO[str], output: Output) -> None:
    stream.write(printable_lines(text) if stream.isatty() and not output.exact else text)


def _show_page(answer: Answer, output: Output) -> None:

    page = first_page(answer) if answer.limit is None else first_page(answer, answer.limit)
    with text_stream(answer.engine, output) as stream:
        print_page(page, stream)


@contextmanager
def text_stream(engine: Engine, output: Output) -> Iterator[IO[str]]:

    if output.output is None:
        yield sys.stdout
        return
    require_unused(engine, Path(output.output))
    with replacing(Path(output.output)) as draft, draft.open("w", encoding="utf-8") as stream:
        yield stream
