"""The one command table, which serves keys, pads, buttons, the help screen and the exhibit's limits."""
