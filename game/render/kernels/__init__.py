"""The compiled loops of the renderer."""
