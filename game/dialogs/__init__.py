"""Cards that cover any mode's screen until they are closed, each with the commands that open and work it."""
