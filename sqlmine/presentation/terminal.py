"""Tables for a terminal."""

import shutil
from io import StringIO
from typing import IO

lazy from rich import box
lazy from rich.console import Console, JustifyMethod
lazy from rich.table import Table
lazy from rich.text import Text

from sqlmine.analysis.answer import Answer
from sqlmine.presentation.cells import Page, first_page

UNWRAPPED = 10_000  # columns, for a pipe or a file


def print_page(page: Page, stream: IO[str], width: int | None = None) -> None:

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading, numeric in zip(page.headings, page.numeric, strict=True):
        justify: JustifyMethod = "right" if numeric else "left"
        word = max(map(len, heading.split(" ")))
        grid.add_column(
            Text(heading), justify=justify, no_wrap=numeric, overflow="fold", min_width=word
        )
    for row in page.rows:
        grid.add_row(*map(Text, row))
    width = width or (None if stream.isatty() else page.width or UNWRAPPED)
    console = Console(file=stream, width=width, force_jupyter=False)
    if page.rows:
        console.print(grid, crop=False)
    console.print(Text("\n".join(page.footer), style="dim"))


def page_text(table: Answer) -> str:
    stream = StringIO()
    print_page(first_page(table), stream, shutil.get_terminal_size((120, 24)).columns)
    return "\n".join(line.rstrip() for line in stream.getvalue().splitlines())
