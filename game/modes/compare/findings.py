"""The cards below the two boards: how many squares differ, the graph, and the light cone or the evidence."""

import numpy as np

from engine.wording import counted
from game.modes.compare.divergence import Record
from game.modes.compare.pair import Pair
from game.modes.compare.pictures import LightCone
from game.panels.story import add_key
from game.panels.wording import narrator_of
from game.render.difference import SIDE_COLORS, SIDE_NAMES, shift_between
from game.render.lens import Box
from game.ui.page import Column, Page
from game.ui.pictures import Graph
from game.ui.sizes import SMALL

_COUNTS_WIDTH, _WIDEST_CONE, _WIDE_GRAPH = 236, 300, 300
_GRAPH_POINTS = 200


def add_findings(page: Page, box: Box, pair: Pair) -> None:
    record, width = pair.divergence.record.until(pair.chosen.age), box[2] / page.scale
    counts, rest = page.split(box, -min(_COUNTS_WIDTH, width / 2), 1)
    with page.column(page.card(counts), "counts") as column:
        _add_counts(column, pair)
    if pair.chosen.is_inspecting:
        with page.column(page.card(rest), "both") as column:
            _add_evidence(column, pair)
        return
    if record.flip:
        rest, cone = page.split(rest, 1, -min(_WIDEST_CONE, rest[2] / page.scale / 2))
        _add_cone(Column(page, page.card(cone)), pair, record)
    _add_graph(Column(page, page.card(rest)), record)


def _add_counts(column: Column, pair: Pair) -> None:
    page, difference = column.page, pair.difference
    shared = pair.sides[0].playback.moment.population - difference.counts[0]
    keys = [*((layer.label, layer.color) for layer in difference.layers[0]), ("In both", "life 55")]
    for (label, color), cells in zip(keys, (*difference.counts, shared), strict=True):
        digits = f"{cells:,}"
        key, number = page.split(column.take(page.px(21), 0), 1, -min(110, 12.2 * len(digits)), gap=2)
        add_key(page, key, label, color)
        page.heading(number, digits, color=color, align=1)
    column.switch("Light them up", ("light_differences",), pair.chosen.is_lit)
    page.button(column.take(page.px(27), 0), ("flip_one_cell",), "Flip one cell")


def _add_graph(column: Column, record: Record) -> None:
    page, ages = column.page, [sample.age for sample in record.samples]
    squares = [sample.squares for sample in record.samples]
    column.heading("Difference")
    if not any(squares):
        advice = "The sides are the same. Change a rule or paint on one of them, or flip one cell."
        column.paragraph(advice, color="text")
        return
    summary = f"{squares[-1]:,} now · at most {max(squares):,}"
    if column.box[2] > page.px(_WIDE_GRAPH):
        summary += f" in {counted(ages[-1] - ages[0], 'generation')}"
    page.text(column.take(page.px(16), 2), summary, SMALL, "dim")
    values = np.interp(np.linspace(ages[0], ages[-1], _GRAPH_POINTS), ages, squares)
    page.add(Graph, column.take(column.left_over - page.px(3)), values=tuple(values.tolist()), color="coral")


def _add_cone(column: Column, pair: Pair, record: Record) -> None:
    page, world = column.page, pair.sides[0].world
    column.heading("Light cone")
    page.add(
        LightCone,
        column.take(column.left_over - page.px(3)),
        record=record,
        round_at=world.width * (pair.stage.edges == "toroidal"),
        hint="The columns that differ, with time running down. The lines move one square a generation",
    )


def _add_evidence(column: Column, pair: Pair) -> None:
    """The inspector's account on each side, with the lines that differ first."""
    page, chosen = column.page, pair.chosen
    dx, dy = shift_between(chosen.world, chosen.other.world)
    is_on_both = chosen.other.world.square(chosen.cursor[0] + dx, chosen.cursor[1] + dy)
    accounts = [
        {row.label: row.text for row in narrator_of(side.world).rows(side.evidence)}
        if is_on_both or side is chosen
        else {"Square": "outside this world"}
        for side in pair.sides
    ]
    lines = {label: [account.get(label, "") for account in accounts] for label in accounts[0] | accounts[1]}
    _, *heads = column.row(-84, 1, 1, height=18)
    for box, name, color in zip(heads, SIDE_NAMES, SIDE_COLORS, strict=True):
        page.heading(box, name, color=color)
    for label, texts in sorted(lines.items(), key=lambda line: line[1][0] == line[1][1]):
        title, *places = page.split(column.take(page.px(18), 0), -84, 1, 1)
        page.text(title, label, SMALL, "dim")
        for box, text, color in zip(places, texts, SIDE_COLORS, strict=True):
            page.text(box, text, SMALL, "dim" if texts[0] == texts[1] else color)
