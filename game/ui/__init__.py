"""Everything on screen but the board. Each frame lists its widgets anew, and only those that changed are drawn."""
