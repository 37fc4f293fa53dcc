"""The miners: from the (transaction, item) relation to counts."""
