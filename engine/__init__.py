"""The rules of the games and the computer's play: plain Python, with no threads and no clock."""
