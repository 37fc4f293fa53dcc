"""Threads and memory, which DuckDB sets only for a whole database."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from threading import Lock

import duckdb

from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

Connection = duckdb.DuckDBPyConnection


@dataclass(eq=False)
class Claim:
    connection: Connection
    name: str
    value_before: object


_claims: list[Claim] = []  # oldest first
_claiming = Lock()


@contextmanager
def claimed(connection: Connection, name: str, value: object) -> Iterator[None]:
    """Sets a resource. Claims may end in any order: the latest holds, and the last restores."""
    # A cursor of its own is outside the caller's transaction, and outlives the caller's cursor.
    with connection.cursor() as own:
        with _claiming:
            [(before,)] = own.execute(
                bind("engines/duckdb/current_settings", names=[name]).text
            ).fetchall()
            _set(own, name, value)
            _claims.append(claim := Claim(own, name, before))
        try:
            yield
        finally:
            with _claiming:
                _release(claim)


def _release(claim: Claim) -> None:
    later = _claims[_claims.index(claim) + 1 :]
    _claims.remove(claim)
    for heir in later:
        if heir.name == claim.name and _share_database(claim.connection, heir.connection):
            heir.value_before = claim.value_before
            return
    with suppress(duckdb.Error):  # the owner has closed the connection, or locked the settings
        _set(claim.connection, claim.name, _settable(claim.value_before))


def _set(connection: Connection, name: str, value: object) -> None:
    connection.execute(bind_text("SET GLOBAL $name = $value", name=Sql(name), value=value).text)


def _share_database(one: Connection, other: Connection) -> bool:
    """A database has no id, but it numbers its connections in turn."""
    with suppress(duckdb.ConnectionException), ExitStack() as opened:
        cursors = [opened.enter_context(each.cursor()) for each in (one, other, one)]
        first, second, third = (
            cursor.execute("SELECT current_connection_id()").fetchall() for cursor in cursors
        )
        return first < second < third
    return False


def _settable(shown: object) -> object:
    """DuckDB shows a size rounded down, and rounds down again when it is set to that."""
    if not isinstance(shown, str):
        return shown
    return "-1" if shown.endswith("PiB") else re.sub(r"^(\d+\.\d)( .iB)$", r"\g<1>02\2", shown)
