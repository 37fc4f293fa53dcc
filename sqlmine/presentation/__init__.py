"""Terminal tables, progress and exports."""
