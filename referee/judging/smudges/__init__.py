"""Cards that cannot be read on the sheet."""
