"""The rules of play and the replay that applies them. Nothing here is public."""
