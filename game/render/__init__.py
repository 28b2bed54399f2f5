"""Drawing a world on any surface: the window, a GIF frame, a screenshot or a thumbnail."""
