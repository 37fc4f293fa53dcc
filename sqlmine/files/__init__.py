"""Finding files, and writing them safely."""
