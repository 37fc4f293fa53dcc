"""Folders for temporary files. What a killed process leaves is removed by a later one.

A folder is locked while it is in use, and the system frees the lock however the process ends.
"""

import os
import re
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PREFIX = ".sqlmine-scratch-"
_NAME = re.compile(re.escape(PREFIX) + "[0-9a-f]{16}")
_ANNEX = "annex"  # a link to a folder elsewhere, which goes when this one does


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A new folder in `parent`, or else in the system's temporary folder."""
    parent = parent or Path(tempfile.gettempdir())
    sweep(parent)
    with ExitStack() as ending:
        while True:
            folder = parent / f"{PREFIX}{secrets.token_hex(8)}"
            folder.mkdir(0o700)
            ending.callback(_remove, folder)
            with suppress(OSError):  # some file systems have no locks, and then nobody sweeps
                ending.enter_context(_locked(folder, wait=True))
            if folder.exists():  # else it was swept before it was locked
                break
        yield folder


def annex(folder: Path, parent: Path) -> Path:
    """A place in `parent` for another program to make a folder, which lasts as long as `folder`."""
    place = parent / folder.name
    with suppress(OSError):  # Windows may not allow links
        (folder / _ANNEX).symlink_to(place)
    return place


def sweep(parent: Path | None = None) -> None:
    """Removes the scratch folders that no process is using."""
    with suppress(OSError):
        for folder in (parent or Path(tempfile.gettempdir())).glob(f"{PREFIX}*"):
            with suppress(OSError):
                if _NAME.fullmatch(folder.name):
                    with _locked(folder, wait=False):
                        _remove(folder)


@contextmanager
def _locked(folder: Path, *, wait: bool) -> Iterator[None]:
    """Raises OSError if the folder is in use, another user's, or cannot be locked at all."""
    if sys.platform == "win32":
        raise OSError("Windows does not lock folders")
    import fcntl

    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        if not wait and os.fstat(handle).st_uid != os.geteuid():
            raise PermissionError(folder)
        fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(handle)


def _remove(folder: Path) -> None:
    with suppress(OSError):
        if (place := (folder / _ANNEX).readlink()).name == folder.name:
            shutil.rmtree(place)
    shutil.rmtree(folder, ignore_errors=True)
