"""Any table, file or frame becomes one (transaction, item) relation."""
