"""The things to do, a folder for each. Every module here is imported at the start, for its commands."""
