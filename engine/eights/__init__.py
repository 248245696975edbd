"""Crazy Eights: one player against the computer.

round   one shuffle, played until a hand is empty or neither side can play
game    rounds, until someone has 100 points
move    playing a card, drawing one, or passing
view    what one side may know of the game
level   how well the computer plays
"""
