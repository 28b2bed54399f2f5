"""Numbers in sentences."""


def counted(number: int | str, noun: str) -> str:
    """As in "1 neighbor", "1,200 cells" and "2 or 3 neighbors"."""
    digits = f"{number:,}" if isinstance(number, int) else number
    return f"{digits} {noun}{'s' * (digits != '1')}"
