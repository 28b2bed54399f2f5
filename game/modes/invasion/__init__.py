"""Invasion: real ships fly at a base, and the players draw to stop them."""
