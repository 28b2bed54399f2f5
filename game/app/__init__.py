"""The App, and what puts it on a screen: the window, the splash and the frame loop."""
