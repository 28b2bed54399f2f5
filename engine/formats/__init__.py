"""Files: openings, patterns, and the opening inside a GIF."""
