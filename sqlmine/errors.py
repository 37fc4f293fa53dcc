"""The errors that users see."""


class SqlmineError(Exception):
    """A request that cannot be met. The message says why, and what to do."""


class TooLargeError(SqlmineError):
    """A search that would pass one of the size limits."""
