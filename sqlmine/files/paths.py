"""Finding files."""

import glob
from pathlib import Path


def matching_files(pattern: str) -> list[Path]:
    try:
        path = Path(pattern).expanduser()
        if path.exists() and not path.is_dir():
            return [path]
    except OSError, RuntimeError:  # too long for a file name, or in the home of no user
        return []
    matches = glob.glob(str(path), recursive=True)  # noqa: PTH207 (Path.glob takes no absolute path)
    return sorted(match for match in map(Path, matches) if match.is_file())


def located(pattern: str) -> str:
    """Files of this machine, named in full. Any other location is left for a cluster to find."""
    path = Path(pattern).expanduser()
    return str(path.absolute()) if matching_files(pattern) or path.is_dir() else pattern
