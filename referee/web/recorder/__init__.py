"""Keeps score at the table. It is plain Python, so it runs wherever the page does."""
