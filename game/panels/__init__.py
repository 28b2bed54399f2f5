"""Pieces of screen that several modes share."""
