"""Telling two runs apart in a few words."""

from collections.abc import Iterator

from engine import Opening
from engine.rule_line import spelled
from engine.rules import settings_of


def contrast(a: Opening, b: Opening) -> tuple[str, str]:
    """For each, what sets it apart from the other: its rules and its world, or else its title."""
    ours, theirs = dict(_facts(a)), dict(_facts(b))
    if a.automaton != b.automaton:  # whose own settings have no counterpart
        ours = {name: text for name, text in ours.items() if name in theirs}
    apart = [name for name in ours if ours[name] != theirs[name]]
    if a.title != b.title and not (len(apart) == 1 and apart[0] in settings_of(a.rules)):
        apart.insert(0, "title")
    ours["title"], theirs["title"] = a.title, b.title
    left, right = (" · ".join(filter(None, map(facts.get, apart))) for facts in (ours, theirs))
    return left or a.title or a.kind.title, right or b.title or b.kind.title


def _facts(opening: Opening) -> Iterator[tuple[str, str]]:
    yield "automaton", opening.kind.title
    values = opening.rules.as_table()
    for name, setting in settings_of(opening.rules).items():
        value = spelled(values[name], setting)
        yield name, value if setting.kind == "life" else f"{setting.label}: {value}"
    yield "edges", f"{opening.edges.capitalize()} edges"
    yield "size", f"{opening.width} × {opening.height}" * (opening.edges != "open")
    yield "seed", f"Seed {opening.seed}"
