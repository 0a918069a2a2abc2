"""SQLite: games and their attempts, settings, statistics, export and import."""
