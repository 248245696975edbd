"""Tables: a game as one address shows it, and the commands that a player can give it."""
