"""The web app: the catalog of games, their tables, saves, stats and daily deals."""
