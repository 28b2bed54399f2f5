"""Two boards side by side, in step and under one camera."""
