"""Keyboard, pointer, touch and gamepad, turned into commands. Nothing here knows a world."""
