"""Records as people type and paste them: surveys each game, and rewrites its loose lines."""
