"""A world being played: its clock, its history and the tools that edit it."""
