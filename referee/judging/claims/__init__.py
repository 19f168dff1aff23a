"""What a record claims about the points: piles, scores, totals and the result."""
