"""Reports: pure functions from a verdict to text, JSON or CSV. Nothing here is public."""
