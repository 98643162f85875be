"""What the game tells the player of the future: the solver without dice, and odds with them."""
