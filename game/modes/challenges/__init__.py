"""The choice of a challenge, which is built of the puzzles and Invasion."""
