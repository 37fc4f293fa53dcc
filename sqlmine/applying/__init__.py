"""Using a result on transactions: its own, or new ones."""
