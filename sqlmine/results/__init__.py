"""Storing, publishing and reading a result."""
