"""What a club does with its games: players, standings, events, seasons and publishing."""
