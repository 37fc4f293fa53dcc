"""Text files, JSON and workbooks, as rows."""
