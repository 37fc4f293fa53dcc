"""Negative rules: transactions with this item lack that one."""
