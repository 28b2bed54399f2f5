"""The player's own files: settings, saved openings, work in progress and pictures."""
