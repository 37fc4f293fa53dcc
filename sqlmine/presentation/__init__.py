"""Answers as terminal tables, exports, charts and the report."""
