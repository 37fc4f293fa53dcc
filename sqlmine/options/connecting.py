"""The options of `connect`."""

from dataclasses import dataclass

from sqlmine.options.declaring import Options, option
from sqlmine.options.value_types import SWITCH, text, whole


@dataclass(frozen=True)
class Connecting(Options):
    HEADING = "Database"

    threads: int | None = option(whole(1, 4096), "Threads for the engine. Default: all cores.")
    memory_limit: str | None = option(
        text("SIZE"), "Memory for the engine, such as 2GB; past it, work spills to disk."
    )
    read_only: bool = option(
        SWITCH, "Leave the file unchanged; new results last until it is closed.", False
    )
