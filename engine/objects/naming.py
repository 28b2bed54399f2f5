"""What an object is called: its code, its common name, and whether plain Life has it too."""

import tomllib
from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import NamedTuple

import assets
from engine.automata import kind_of
from engine.formats.apgcode import write_strips
from engine.objects.history import Effort, History
from engine.objects.sample import Sample
from engine.rules import Rules
from engine.symmetry import Symmetry
from engine.world import Cells

_OWN_DEVICE = {"pivot": "pivots", "pocket": "pockets"}


class Names(NamedTuple):
    """What an object is called: its code, its common name and what it needs."""

    code: str
    name: str
    needs: str


def name_object(rules: Rules, sample: Sample, history: History, effort: Effort) -> Names:
    """`history` is the sample's, and has shown it to come back."""
    assert history.repeat
    _, period, dx, dy = history.repeat
    prefix = f"xq{period}" if dx or dy else f"xp{period}" if period > 1 else f"xs{sample.shape.population}"
    phases = [shape.cells for shape in history.shapes[:period]]
    images = _working_images(rules, sample, history, effort)
    code = _code(prefix, phases, images)
    automaton = kind_of(rules).automaton
    if automaton in _OWN_DEVICE and not _runs_so_in_plain_life(rules, history, effort):
        return Names(code, _common_names()[automaton].get(code, ""), _OWN_DEVICE[automaton])
    code_in_life = code if len(images) == len(Symmetry) else _code(prefix, phases, Symmetry)
    return Names(code, _common_names()["life"].get(code_in_life, ""), "")


def _code(prefix: str, phases: list[Cells], images: Iterable[Symmetry]) -> str:
    spellings = (write_strips(symmetry.image(phase)) for symmetry in images for phase in phases)
    return f"{prefix}_{min(spellings, key=lambda text: (len(text), text))}"


def _working_images(rules: Rules, sample: Sample, history: History, effort: Effort) -> list[Symmetry]:
    kept = rules.symmetries()
    works = dict.fromkeys(kept, True)
    for image in Symmetry:
        if image not in works:
            works |= dict.fromkeys(
                map(image.then, kept), _runs_as_image(rules, sample, history, image, effort)
            )
    return [image for image in works if works[image]]


def _runs_as_image(
    rules: Rules, sample: Sample, original: History, symmetry: Symmetry, effort: Effort
) -> bool:
    """Only the visible cells are compared, as a mirrored host may fill its pockets in another order."""
    image = History(rules, sample.image(symmetry), effort)
    for generation in count(1):
        if image.at(generation) != original.on_cycle(generation).image(symmetry):
            return False
        if image.repeat and original.repeat and generation >= image.repeat.start + original.repeat.period:
            break
    return True


def _runs_so_in_plain_life(rules: Rules, history: History, effort: Effort) -> bool:
    plain = History(Rules(life=rules.life), Sample(history.shapes[0]), effort)
    same_cells = all(plain.at(generation) == shape for generation, shape in enumerate(history.shapes))
    return same_cells and plain.repeat == history.repeat


@cache
def _common_names() -> dict[str, dict[str, str]]:
    return tomllib.loads((assets.folder("objects") / "names.toml").read_text("utf-8"))
