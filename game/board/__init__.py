"""One world being played: its playback, its history and the tools that edit it. It knows no window."""
