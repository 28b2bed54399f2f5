"""Free play: one board, with every tool."""
