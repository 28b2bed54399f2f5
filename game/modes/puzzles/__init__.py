"""Puzzles: their files, their judge and solver, and their screen."""
