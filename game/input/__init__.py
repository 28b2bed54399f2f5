"""Keyboard, pointer, touch and gamepad, turned into commands and strokes."""
