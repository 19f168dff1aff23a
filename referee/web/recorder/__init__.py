"""Advice for whoever keeps score. It is plain Python, so it runs wherever the page does."""
