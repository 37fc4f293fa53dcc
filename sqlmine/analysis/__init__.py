"""The verbs that read a result, or apply it to transactions."""
