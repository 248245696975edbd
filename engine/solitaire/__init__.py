"""One solitaire engine, with each game declared as data in `variants`.

deal    a numbered shuffle
board   where every card lies
pile    a column, cell, foundation, the stock or the waste
run     cards in building order at the exposed end of a column
move    one card or one run going from pile to pile
step    a player's move and the automatic ones that followed it: what Undo takes back
"""
