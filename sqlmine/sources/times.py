"""Times as numbered periods. Nothing here depends on the machine's time zone."""

import re

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.sql import Sql, fragment, query
from sqlmine.thresholds import exact
from sqlmine.wording import spell

MONTHS = {"month": 1, "quarter": 3, "year": 12}
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
FIRST_MONDAY = 4 * SECONDS["day"]  # after the epoch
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


def period(
    engine: Engine, lines: Sql, time: Sql, step: str | None, time_format: str | None
) -> tuple[Sql, str]:
    """An expression whose floor numbers the period of `time`, and the step that it uses."""
    [type_name] = engine.columns(
        fragment("(SELECT $time FROM $lines)", time=time, lines=lines)
    ).values()
    amount, unit = _parsed(step) if step else (None, None)
    if type_name.startswith(("TIMESTAMP", "DATE")):
        moment = fragment("make_timestamp(epoch_us($time))", time=time)
    else:
        text = fragment("trim(CAST($time AS VARCHAR))", time=time)
        number = fragment("TRY_CAST(replace($text, ',', '.') AS DECIMAL(30, 9))", text=text)
        unread = fragment(
            "SELECT count($text) - count($number) FROM $lines",
            text=text,
            number=number,
            lines=lines,
        )
        if not (time_format or unit or engine.value(unread)):
            size = exact(amount or "1")
            template = "CAST($number * $denominator AS DOUBLE) / $numerator"
            scaled = fragment(
                template, number=number, denominator=size.denominator, numerator=size.numerator
            )
            return scaled, amount or "1"
        moment = text_as_time(engine, lines, text, time_format)
    if amount and not (unit and amount.isdigit()):
        raise SqlmineError(
            f"For dates, {spell('step')} is a whole number of units, such as '1 week'."
        )
    count, unit = int(amount or 1), unit or "month"
    if unit in MONTHS:
        index = fragment(
            "(year($moment) * 12 + month($moment) - 1) / $size",
            moment=moment,
            size=count * MONTHS[unit],
        )
    else:
        origin = FIRST_MONDAY if unit == "week" else 0
        index = fragment(
            "(epoch($moment) - $origin) / $size",
            moment=moment,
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


def text_as_time(engine: Engine, lines: Sql, text: Sql, time_format: str | None) -> Sql:
    def reading(date: str | None, text: Sql) -> Sql:
        if date is None:
            return query("lags/iso_time", text=text)
        formats = [date] if time_format else [date + clock for clock in CLOCKS]
        return fragment(
            "make_timestamp(epoch_us(try_strptime($text, [$formats])))", text=text, formats=formats
        )

    def fitting(dates: list[str | None]) -> tuple[str, dict[int, str | None]]:
        """A value to show, and one of the formats for each distinct reading of all the values."""
        readings = [reading(date, Sql("text")) for date in dates]
        unread, any_value, *fits = engine.row(
            query("lags/formats", lines=lines, text=text, readings=readings, first=readings[0])
        )
        return unread or any_value, {
            total: date for date, (fit, total) in zip(dates, fits, strict=True) if fit
        }

    example, found = fitting([time_format])
    for year in ("%y", "%Y"):  # two digits first, as %Y would read 24 as the year 24
        if not (found or time_format):
            _, found = fitting([date for date in DATES if year in date])
    if len(found) == 1:
        return reading(found.popitem()[1], text)
    if found:
        choices = " or ".join(
            spell("time_format", date + _clock(example)) for date in found.values() if date
        )
        raise SqlmineError(
            f"In times such as {example!r}, day and month could be swapped. Add {choices}."
        )
    raise SqlmineError(
        f"Cannot read times such as {example!r}. Give their layout, as in {spell('time_format', '%d/%m/%Y %H:%M')}."
    )


def _clock(example: str) -> str:
    colons = example.count(":")
    return CLOCKS[min(colons, 2) + 2 * example.upper().endswith("M")] if colons else ""
