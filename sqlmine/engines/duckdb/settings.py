"""Changing a connection's settings for a while, in ways that no other connection sees."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from sqlmine.errors import SqlmineError
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

# What the queries take for granted. Under other values, the same SQL means something else.
SQL_MEANING: dict[str, object] = {
    "default_collation": "",
    "default_null_order": "NULLS_LAST",
    "default_order": "ASCENDING",
    "ieee_floating_point_ops": True,
    "integer_division": False,
}
STANDARD = SQL_MEANING | {
    "Calendar": "gregorian",
    "errors_as_json": False,
    "pandas_analyze_sample": 1000,
    "dialect_compatibility_mode": "NONE",
    "preserve_identifier_case": "preserve_case",
}
SYNONYMS: dict[object, object] = {"ASC": "ASCENDING"}
OPTIMIZER_OFF, OPTIMIZER_ON = Sql("PRAGMA disable_optimizer"), Sql("PRAGMA enable_optimizer")


class SessionSettings:
    """The settings of one connection. Nothing else may use it between `open` and its end."""

    def __init__(self, rows: Callable[[Sql], list[tuple[Any, ...]]]) -> None:
        self._rows = rows
        self._owed: list[Sql] = []  # restores that an aborted transaction has refused so far
        self._now: dict[str, object] = {}
        self._local: set[str] | None = None
        self._users: dict[str, object] = {}  # the user's values, where they are not standard
        self._is_locked = self._has_stopped_optimizer = False

    @property
    def overrides_the_user(self) -> bool:
        return bool(self._users)

    @contextmanager
    def open(self) -> Iterator[None]:
        """Puts the standard settings in force."""
        self.settle()
        self._now, self._local = {}, None
        now = self._current([*STANDARD, "lock_configuration"])
        self._is_locked = bool(now["lock_configuration"])
        self._users = {name: now[name] for name in STANDARD if now[name] != STANDARD[name]}
        try:
            with self._changed({name: STANDARD[name] for name in self._users}):
                yield
        except SqlmineError as error:
            if not (self._users and "configuration has been locked" in str(error)):
                raise
            raise SqlmineError(
                f"This connection has locked {' and '.join(self._users)} at a value that would "
                "change what sqlmine's SQL means. Use a connection with the default."
            ) from None
        finally:
            self.settle()

    def as_the_user_has_them(self) -> AbstractContextManager[None]:
        return self._changed(self._users)

    def preferred(self, settings: Mapping[str, object]) -> AbstractContextManager[None]:
        """Settings that are only for the better, so a locked connection does without."""
        return nullcontext() if self._is_locked else self._changed(settings)

    @contextmanager
    def optimizer(self, *, is_on: bool) -> Iterator[None]:
        """It is never turned on where the user has it off."""
        if is_on != self._has_stopped_optimizer or not (is_on or self._has_optimizer()):
            yield
            return
        self._has_stopped_optimizer = not is_on
        try:
            with self.preferred({"enable_optimizer": is_on}):
                yield
        finally:
            self._has_stopped_optimizer = is_on

    def _has_optimizer(self) -> bool:
        return bool(self._current(["enable_optimizer"])["enable_optimizer"])

    def settle(self) -> None:
        """Restores what could not be restored before."""
        with suppress(SqlmineError):
            while self._owed:
                self._rows(self._owed[0])
                del self._owed[0]

    @contextmanager
    def _changed(self, settings: Mapping[str, object]) -> Iterator[None]:
        before = self._current(list(settings))
        before = {name: value for name, value in before.items() if value != settings[name]}
        if not before:
            yield
            return
        if self._local is None:
            local = Sql("SELECT name FROM duckdb_settings() WHERE scope = 'LOCAL'")
            self._local = {name for (name,) in self._rows(local)}
        # A value that was inherited is reset, so that it follows the database's again.
        inherited = before.keys() - self._local
        restore = [
            resetting(name) if name in inherited else setting(name, value)
            for name, value in before.items()
        ]
        self._now |= {name: settings[name] for name in before}
        self._local |= inherited
        try:
            with self._undone_by(restore):
                for name in before:
                    self._rows(setting(name, settings[name]))
                yield
        finally:
            self._now |= before
            self._local -= inherited

    @contextmanager
    def _undone_by(self, statements: list[Sql]) -> Iterator[None]:
        try:
            yield
        finally:
            self._owed += statements
            self.settle()

    def _current(self, names: list[str]) -> dict[str, object]:
        if unread := [name for name in names if name not in self._now]:
            [values] = self._rows(bind("engines/duckdb/current_settings", names=unread))
            self._now |= {
                name: SYNONYMS.get(value, value) for name, value in zip(unread, values, strict=True)
            }
        return {name: self._now[name] for name in names}


def setting(name: str, value: object) -> Sql:
    return bind_text("SET SESSION $name = $value", name=Sql(name), value=value)


def resetting(name: str) -> Sql:
    return bind_text("RESET SESSION $name", name=Sql(name))
