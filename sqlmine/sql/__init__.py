"""Making statements: the binder of query files, and the one place that quotes."""
