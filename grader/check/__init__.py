"""Checking one's own work: `check`, `replay`, and the kit's environment and pytest items."""
