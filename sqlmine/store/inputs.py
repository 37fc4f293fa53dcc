"""The files that sqlmine reads, which no output may replace."""

from pathlib import Path

from sqlmine.engines.base import Engine
from sqlmine.files.drafts import require_distinct
from sqlmine.store.catalog import Catalog


def require_unused(engine: Engine, output: Path) -> None:
    if not output.expanduser().exists():
        return
    with engine.snapshot():
        files, texts = list(engine.files_read), []
        for record in Catalog(engine).all_records:
            files += record.details.files
            texts.append(record.settings.get("where", ""))
            for name in (record.source, *map(record.settings.get, ("label", "hierarchy"))):
                if isinstance(name, str):
                    (files if Path(name).is_absolute() else texts).append(name)
        require_distinct(output, [*files, *engine.files(texts)])
