"""What dashboards read: queries over the stored tables of a result."""
