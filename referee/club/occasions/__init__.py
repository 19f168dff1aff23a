"""When and where a game was played: its event, date, round and board."""
