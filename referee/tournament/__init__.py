"""Running a tournament: the recorder and the standings. Nothing here is public."""
