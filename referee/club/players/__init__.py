"""Who is who: rosters, aliases and teams."""
