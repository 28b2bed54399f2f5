"""Bit planes, 64 squares to a word, and the compiled building blocks that all automata share."""
