"""The files that sqlmine reads, which no output may replace."""

from collections.abc import Iterator
from pathlib import Path

from sqlmine.drafts import require_distinct
from sqlmine.engines.base import Engine
from sqlmine.results.catalog import Catalog
from sqlmine.sql import files_named_in


def require_unused(engine: Engine, output: Path) -> None:
    if output.expanduser().exists():
        with engine.snapshot():
            require_distinct(output, [*engine.files(), *engine.files_read, *_stored(engine)])


def _stored(engine: Engine) -> Iterator[str]:
    """The names and globs that stored results read."""
    for record in Catalog(engine).all_records:
        yield from record.details.files
        if record.details.origin == "query":
            yield from files_named_in(record.source)
        names = [record.source, *(record.settings.get(name, "") for name in ("label", "hierarchy"))]
        yield from (name for name in names if Path(name).is_absolute())
