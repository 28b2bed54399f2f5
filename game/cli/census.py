"""Printing a census, for `identify` and `hunt`."""

import json

from engine.objects import Census

_WIDEST_CODE = 24  # a longer one pushes its own line out


def print_json(census: Census, **more: object) -> None:
    """One line for each object, so that the output can also be read by eye."""

    def spelled(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "]"
        return json.dumps(value)

    print(
        "{"
        + ",\n".join(f'"{key}": {spelled(value)}' for key, value in (census.as_table() | more).items())
        + "}"
    )


def print_table(census: Census) -> None:
    objects = census.objects
    width = min(max((len(found.code) for found in objects), default=0), _WIDEST_CODE)
    for found in objects:
        name, needs = f"{found.name}: " * bool(found.name), f"; needs its {found.needs}" * bool(found.needs)
        print(f"{found.count:9}  {found.code:{width}}  {name}{found.description}{needs}")
    if census.growing:
        print("Growing, as far as it was watched:")
    for growth in census.growing:
        print(f"{growth.count:9}  {growth.description}")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
