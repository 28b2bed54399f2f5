"""What each command of the command line does. Each is imported only when it is run."""
