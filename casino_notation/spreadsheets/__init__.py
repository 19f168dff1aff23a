"""Spreadsheets: their rows, the headings that we know, and a game for each row of results."""
