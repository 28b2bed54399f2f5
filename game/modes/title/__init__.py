"""The title screen, and the tours that explain each automaton."""
