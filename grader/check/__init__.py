"""Checking one's own work: `check`, `replay`, and the kit's launcher and pytest items."""
