"""Screens that cover the play screen until they are closed."""
