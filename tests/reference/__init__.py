"""The rules, written slowly and plainly. Nothing here imports the engine."""
