"""The comments in which RLE carries the rest of a run, so that other programs still open it.

#C pocket-pivot 1 pocket/B/S012
#C pp-run seed=35
#C pp-headings NW NE
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from engine.automata import kind_of
from engine.errors import BadInput, blaming, unknown
from engine.opening import Opening
from engine.rule_line import read_rule_line, write_rule_line
from engine.rules import Rules
from engine.tables import check_format

FORMAT = 1

_MARK = re.compile(rb"(?im)^[ \t]*+#C[ \t]++pocket-pivot[ \t]++(\d{1,18})[ \t]++([a-z]++/.*)")
_BLOCK = re.compile(rb"(?im)^([ \t]*+#C[ \t]++pp-(\w++))(.*+(?:\n(?-i:\1) .*+)*+)")  # lines that start alike
_WORDS_OF_A_LINE = re.compile(r"(.{1,54}$|.{1,53};|.{1,54})(?: |$)")  # whole rows, where they fit
_NUMBER = "[0-9]{1,19}"
_FORMS = {  # of each value in `pp-run`, with an example
    "size": (f"{_NUMBER}x{_NUMBER}", "160x160"),
    "edges": ("toroidal|bounded|open", "toroidal"),
    "at": ("-?[0-9]{1,18},-?[0-9]{1,18}", "79,80"),
    "generation": (_NUMBER, "12"),
    "seed": (_NUMBER, "35"),
}


@dataclass(frozen=True)
class Run:
    """What a pattern needs, beside its cells, to be the very run that it came from."""

    rules: Rules
    given: dict[str, Any] = field(default_factory=dict)  # fields of `Opening`

    def applied(self, opening: Opening) -> Opening:
        """The pattern's own Life rule wins, as that is the one that people and other programs edit."""
        whole = write_rule_line(self.rules.changed(**opening.settings))
        return replace(opening.overridden(rule=whole), **self.given)


def write_run(opening: Opening, with_world: bool) -> list[str]:
    """No comment at all where plain RLE says everything. Only cells with details draw from the seed."""
    given: dict[str, object] = {}
    if with_world:
        at = "{},{}".format(*opening.corner())
        given = {"size": f"{opening.width}x{opening.height}", "edges": opening.edges, "at": at}
    if opening.kind.state_keys:
        given |= {"generation": with_world and opening.generation, "seed": opening.seed}
    run = " ".join(f"{key}={value}" for key, value in given.items() if value)
    lines = [f"#C pocket-pivot {FORMAT} {write_rule_line(opening.rules)}", *[f"#C pp-run {run}"] * bool(run)]
    if opening.automaton == "life":
        return lines if run else []
    for key, block in opening.state.items():
        rows = re.sub("#.*", "", block).strip().replace("\n", "; ").replace("  ", " ")
        lines.append(f"#C pp-{key} " + f"\n#C pp-{key} ".join(_WORDS_OF_A_LINE.findall(rows)))
    return [f"#C {opening.kind.title}; other programs run only its Life rule, which differs.", *lines]


def read_run(data: bytes, start: int, stop: int) -> Run | None:
    """From the comments between two places in a file."""
    lines: dict[bytes, list[bytes]] = {}
    for opener, key, text in _BLOCK.findall(data, start, stop):
        lines.setdefault(key.lower(), []).append(text.replace(b"\n" + opener, b""))
    mark = _MARK.search(data, start, stop)
    if not mark:
        if b"run" in lines or b"headings" in lines:
            raise BadInput("it has '#C pp-' comments, but the line '#C pocket-pivot …' above them is missing")
        return None
    with blaming("#C pocket-pivot"):
        check_format(int(mark[1]), FORMAT)
        rules = read_rule_line(mark[2].decode(errors="replace"))
    blocks = {key.decode(): b" ".join(texts).decode(errors="replace") for key, texts in lines.items()}
    with blaming("#C pp-run"):
        given = _read_given(blocks.pop("run", ""))
    known = kind_of(rules).state_keys
    for name in blocks.keys() - known:
        raise unknown("comment", f"pp-{name}", (f"pp-{name}" for name in ("run", *known)))
    return Run(rules, given | {"state": {name: text.replace(";", "\n") for name, text in blocks.items()}})


def _read_given(text: str) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for key, _, value in (word.partition("=") for word in text.lower().split()):
        if key not in _FORMS:
            raise unknown("key", key, _FORMS)
        form, example = _FORMS[key]
        if not re.fullmatch(form, value):
            raise BadInput(f"{key} should read like {key}={example}")
        numbers = tuple(map(int, re.findall("-?[0-9]+", value)))
        if key == "size":
            given |= {"width": numbers[0], "height": numbers[1]}
        elif key == "edges":
            given |= {"edges": value, "names_its_edges": True}
        else:
            given[key] = numbers if key == "at" else numbers[0]
    return given
