"""Times as numbered periods. Nothing here depends on the machine's time zone."""

import re
from dataclasses import dataclass, field

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.options.shares import exact
from sqlmine.sources.rows import Styles
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql, identifier

MONTHS = {"month": 1, "quarter": 3, "year": 12}
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
FIRST_MONDAY = 4 * SECONDS["day"]  # after the epoch
DAY_NUMBERS = range(25_569, 54_789)  # a spreadsheet's, from 1970 to 2049
DATES = [
    *(f"%{a}{mark}%{b}{mark}%{year}" for year in "yY" for mark in "/-." for a, b in ("dm", "md")),
    *(
        "%Y/%m/%d",
        "%Y-%m",
        "%d %b %Y",
        "%d %B %Y",
        "%d-%b-%y",
        "%d-%b-%Y",
        "%b %d, %Y",
        "%B %d, %Y",
    ),
]
CLOCKS = ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"]
LIKE_A_DATE = re.compile(r"\d{4}([-/])\d\d?\1\d|\w+([-/. ])\w+,?\2(\d\d){1,2}\b")


def has_unit(step: str | None) -> bool:
    return bool(step and _parsed(step)[1])


def period(time: Sql, step: str | None, *, is_date: bool) -> tuple[Sql, str]:
    """An expression whose floor numbers the period of `time`, and the step that it uses."""
    amount, unit = _parsed(step) if step else (None, None)
    if not is_date:
        size = exact(amount or "1")
        scaled = "CAST($time * $size.denominator AS DOUBLE) / $size.numerator"
        return bind_text(scaled, time=time, size=size), amount or "1"
    if amount and not (unit and amount.isdigit()):
        raise SqlmineError(
            f"For dates, {spell('step')} is a whole number of units, such as '1 week'."
        )
    count, unit = int(amount or 1), unit or "month"
    if unit in MONTHS:
        index = bind_text(
            "(year($moment) * 12 + month($moment) - 1) / $size",
            moment=time,
            size=count * MONTHS[unit],
        )
    else:
        origin = FIRST_MONDAY if unit == "week" else 0
        index = bind_text(
            "(epoch($moment) - $origin) / $size",
            moment=time,
            origin=origin,
            size=count * SECONDS[unit],
        )
    return index, f"{count} {unit}{'s' * (count > 1)}"


def _parsed(step: str) -> tuple[str, str | None]:
    match = re.fullmatch(r"(\d{0,9}\.?\d{0,9}) *([a-z]*?)s?", step.strip().lower())
    if (
        not match
        or match[2] not in ("", *MONTHS, *SECONDS)
        or not re.search("[1-9]", match[1] or "1")
    ):
        units = ", ".join([*SECONDS, *MONTHS])
        raise SqlmineError(
            f"{spell('step')} is a number, with one of these units for dates: {units}."
        )
    return match[1] or "1", match[2] or None


@dataclass(frozen=True)
class Times:
    """Reads a source's columns of text as times, and notes in `styles` the formats that it finds."""

    engine: Engine
    all_rows: Sql
    styles: Styles
    time_format: str | None
    _known: dict[tuple[Sql, Sql], tuple[str, list[str | None]]] = field(default_factory=dict)

    def fill(self, column: str) -> bool:
        """Whether every value of the column is a date."""
        text = _text(column)
        first = "SELECT $text FROM rows WHERE $text <> '' LIMIT 1"
        values = self.engine.rows(bind_text(first, text=text, rows=self.all_rows))
        is_likely = any(LIKE_A_DATE.match(value) for (value,) in values)
        return is_likely and bool(self._formats(self.all_rows, text)[1])

    def of(self, column: str, chosen_rows: Sql | None = None) -> Sql:
        """All the rows decide the format, unless some that were not chosen fit none."""
        text = _text(column)
        example, found = self._formats(self.all_rows, text)
        if not found and chosen_rows:
            example, found = self._formats(chosen_rows, text)
        if not found:
            layout = spell("time_format", "%d/%m/%Y %H:%M")
            raise SqlmineError(
                f"Cannot read times such as {example!r}. Give their layout, as in {layout}."
            )
        before = self.styles.time_formats.get(column.casefold())
        if len(found) > 1 and (before is None or before not in found):
            choices = " or ".join(
                spell("time_format", f"{date}{_clock(example)}") for date in found
            )
            raise SqlmineError(
                f"In times such as {example!r}, day and month could be swapped. Add {choices}."
            )
        date = before if len(found) > 1 else found[0]
        if date and not self.time_format:
            self.styles.time_formats[column.casefold()] = date
        return self._reading(date, text)

    def _formats(self, rows: Sql, text: Sql) -> tuple[str, list[str | None]]:
        """A value to show, and a format for each distinct reading of all the values. None is ISO."""
        if known := self._known.get((rows, text)):
            return known
        example, found = self._fitting(rows, text, [self.time_format])
        for year in ("%y", "%Y"):  # two digits first, as %Y would read 24 as the year 24
            if not (found or self.time_format):
                _, found = self._fitting(rows, text, [date for date in DATES if year in date])
        return self._known.setdefault((rows, text), (example, found))

    def _fitting(
        self, rows: Sql, text: Sql, dates: list[str | None]
    ) -> tuple[str, list[str | None]]:
        readings = [self._reading(date, Sql("text")) for date in dates]
        unread, any_value, *fits = self.engine.row(
            bind("sources/time_formats", rows=rows, text=text, readings=readings, first=readings[0])
        )
        by_reading = {total: date for date, (fit, total) in zip(dates, fits, strict=True) if fit}
        return unread or any_value, list(by_reading.values())

    def _reading(self, date: str | None, text: Sql) -> Sql:
        if date is None:
            return expression("sources/iso_time", text=text)
        formats = [date] if self.time_format else [date + clock for clock in CLOCKS]
        return bind_text(
            "make_timestamp(epoch_us(try_strptime($text, [$formats])))", text=text, formats=formats
        )


def _clock(example: str) -> str:
    colons = example.count(":")
    return CLOCKS[min(colons, 2) + 2 * example.upper().endswith("M")] if colons else ""


def _text(column: str) -> Sql:
    return bind_text("trim(CAST($column AS VARCHAR))", column=identifier(column))
