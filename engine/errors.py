class BadInput(ValueError):
    """A file, a setting or an argument that cannot be used. The message names the place and the cause."""
