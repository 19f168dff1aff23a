"""What the referee's sentences share, and those that are too long to stand where they are used."""
