"""A result's record as others may see it: with none of the user's SQL, paths or unshown data."""

from dataclasses import replace
from pathlib import PurePath

from sqlmine.messages.wording import counted
from sqlmine.store.record import Record


def outlined(record: Record) -> Record:
    if record.is_outline:
        return record
    settings = dict(record.settings)
    if "where" in settings:
        settings["where"] = "(a condition)"
    for name in settings.keys() & {"exclude", "skip_columns"}:
        settings[name] = f"({counted(len(settings[name]), 'name')})"
    for name in ("label", "hierarchy"):
        if isinstance(settings.get(name), str):
            settings[name] = _without_place(settings[name])
    details = record.details
    details = replace(details, address="", checksum=[], files=[], notes=details.shareable_notes)
    return replace(record, source=_source(record), settings=settings, details=details)


def _source(record: Record) -> str:
    if record.details.origin in ("table", "view", "frame", "file"):
        return _without_place(record.source)
    return "a query" if record.details.origin == "query" else "a source"


def _without_place(name: str) -> str:
    """Any part of a URL may hold a secret."""
    return "a file" if "://" in name else PurePath(name).name
