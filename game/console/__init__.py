"""The command line: its arguments, and a module for each command, imported only when it is run."""
