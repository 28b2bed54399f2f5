"""Reading TOML that a person typed into checked, typed values."""

import io
import re
import tomllib
from itertools import islice
from typing import Any, TypeVar

import msgspec
import msgspec.inspect as shapes

from engine.errors import BadInput, blaming, unknown

T = TypeVar("T")

_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
}
# tomllib needs quadratic time and memory for a key with thousands of dots.
_ENDLESS_KEY = re.compile(rb"""\.(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){64}[^.=\]\n]*+[=\]]""")


def parse_toml(data: bytes) -> dict[str, Any]:
    if _ENDLESS_KEY.search(data):
        raise BadInput("not valid TOML: it nests too deeply")
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line}: not UTF-8 text; save the file as UTF-8") from None
    except ValueError as error:
        raise BadInput(f"not valid TOML: {str(error)[-160:]}{_quoted_line(data, str(error))}") from None
    except RecursionError:
        raise BadInput("not valid TOML: it nests too deeply") from None


def _quoted_line(data: bytes, message: str) -> str:
    """The line that a message points at, which shows up curly quotes and no-break spaces."""
    place = re.search(r"at line (\d+), column \d+\)$", message)
    line = next(islice(io.BytesIO(data), int(place[1]) - 1, None), b"") if place else b""
    return f": {line[:40].decode(errors='replace').strip()!r}" if line.strip() else ""


def check_format(version: object, newest: int) -> None:
    """Check this first, because a newer format may have keys that this one does not know."""
    if isinstance(version, int) and newest < version < 2**63:  # beyond that it is no format's number
        raise BadInput(
            f"format {version} is newer than this program, which reads format {newest}; please upgrade"
        )


def read_value(value: Any, wanted: type[T]) -> T:
    """Check plain data against a type and build it. Keys and names may be in any letter case."""
    tidy = _tidied(value, _shape(wanted))
    try:
        return msgspec.convert(tidy, wanted, dec_hook=lambda kind, text: kind(str(text)))
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        cause = re.sub(r"`(\w+)( \| null)?`", lambda match: _TYPE_WORDS.get(match[1], match[1]), cause)
        cause = cause.replace("Object missing required field", "a value is needed for")
        raise BadInput(f"{place.strip('.`')}: {cause[0].lower()}{cause[1:]}".removeprefix(": ")) from None


_shapes: dict[Any, shapes.Type] = {}


def _shape(wanted: Any) -> shapes.Type:
    return _shapes.get(wanted) or _shapes.setdefault(wanted, shapes.type_info(wanted))


def _tidied(value: Any, shape: shapes.Type) -> Any:
    """Lowers keys and names, and answers an unknown one with the nearest known one, as msgspec does not."""
    match shape, value:
        case shapes.Metadata(type=kind), _:
            return _tidied(value, kind)
        case shapes.UnionType(types=(kind, shapes.NoneType())), _:
            return _tidied(value, kind)
        case shapes.LiteralType(values=names), str():
            if value.strip().lower() not in names:
                raise unknown("name", value, map(str, names))
            return value.strip().lower()
        case (shapes.CollectionType(item_type=kind), list()):
            return [_tidied(item, kind) for item in value]
        case shapes.StructType(fields=fields), dict():
            kinds = {field.encode_name: field.type for field in fields}
            table = lowered(value)
            for key in table:
                if key not in kinds:
                    raise unknown("key", key, kinds)
                with blaming(key):
                    table[key] = _tidied(table[key], kinds[key])
            return table
    return value


def lowered(table: dict[str, Any]) -> dict[str, Any]:
    result = {}
    for key, value in table.items():
        if key.lower() in result:
            raise BadInput(f"the key {key[:60]!r} is given twice")
        result[key.lower()] = value
    return result
