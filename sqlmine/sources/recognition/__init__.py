"""Working out how a source's rows are to be read."""
