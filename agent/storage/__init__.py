"""SQLite, the truth. The only place with SQL."""
