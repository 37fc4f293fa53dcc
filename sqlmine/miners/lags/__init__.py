"""Rules across time: this item now, that one some steps later."""
