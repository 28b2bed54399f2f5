"""Editors for whatever settings the automaton declares, and for the world."""

from collections.abc import Callable
from typing import Any, get_args

from engine import AUTOMATA
from engine.rules import Setting, settings_of
from engine.wording import counted
from engine.world import Edges
from game.commands.rules import preset_name
from game.ui.page import Column
from game.ui.sizes import SMALL


def add_rules(column: Column) -> None:
    page, game, world = column.page, column.page.game, column.page.game.world
    for name, box in column.grid(AUTOMATA):
        page.button(box, ("automaton", name), name.capitalize(), is_on=name == world.automaton)
    presets, dice = column.row(1, -42)
    column.stepper(presets, preset_name(world) or "Custom rules", ("preset",))
    page.button(dice, ("roll_dice",), icon="dice")

    for key, setting in settings_of(world.rules).items():
        _EDITORS[setting.kind](column, key, setting, getattr(world.rules, key))

    column.heading("World")
    size, fill = page.split(column.labelled("Size"), 1, 1)
    page.button(size, ("ask_size",), f"{world.width} × {world.height}")
    page.button(fill, ("fill_screen",), "Fill screen")
    for edges, box in page.share(column.labelled("Edges"), get_args(Edges)):
        page.button(box, ("edges", edges), edges.capitalize(), is_on=world.edges == edges)
    seed, soup = page.split(column.labelled("Seed"), 1, 1)
    page.button(seed, ("ask_seed",), str(world.seed))
    page.button(soup, ("soup",), "New soup")
    slider, number = page.split(column.labelled("Soup"), 1, -42)
    page.slider(slider, ("soup_density",), round(game.soup_density * 100), 0, 100)
    page.text(number, f"{game.soup_density:.0%}", align=1)
    page.button(column.row()[0], ("rules_page",), "Rules & reproducibility")


def add_chips(column: Column, label: str, key: str, counts: frozenset[int], color: str, hint: str) -> None:
    page = column.page
    for count, box in enumerate(page.split(column.labelled(label, 50, 27), *[1] * 9, gap=3)):
        page.button(
            box,
            ("toggle_count", key, count),
            str(count),
            size=12,
            face="pixel",
            is_on=count in counts,
            color=color,
            is_solid=True,
            hint=hint,
        )


def _life(column: Column, key: str, _: Setting, rule: Any) -> None:
    heading, text = column.row(1, 1.5, height=26)
    column.page.heading(heading, "LIFE RULE")
    column.page.button(text, ("ask_rule",), str(rule))
    add_chips(
        column, "Birth", "birth", rule.birth, "life", "An empty square with this many neighbors is born"
    )
    add_chips(
        column, "Survive", "survival", rule.survival, "life", "A cell with this many neighbors lives on"
    )
    if len(settings_of(column.page.game.world.rules)) > 1:
        column.heading(column.page.game.presenter.settings_heading)


def _counts(column: Column, key: str, setting: Setting, counts: Any) -> None:
    add_chips(column, setting.label, key, counts, "accent", setting.hint)


def _switch(column: Column, key: str, setting: Setting, is_on: Any) -> None:
    column.switch(setting.label, ("toggle_setting", key), is_on, setting.hint)


def _number(column: Column, key: str, setting: Setting, value: Any) -> None:
    label, stepper = column.row(1, -110)
    column.page.text((label[0] + column.page.px(2.5), *label[1:]), setting.label)
    column.stepper(stepper, str(value), ("nudge_setting", key), setting.hint)
    column.page.slider(
        column.row(height=22)[0],
        ("set_setting", key),
        value,
        setting.choices[0],
        setting.choices[-1],
        hint=setting.hint,
    )


def _choice_per_count(column: Column, key: str, setting: Setting, choices: Any) -> None:
    page = column.page
    page.text(column.take(page.px(18), 2), setting.label, SMALL, "dim")
    in_use = page.game.presenter.counts_in_use(page.game.world)
    for count, box in enumerate(column.row(*[1] * 9, height=50, gap=3)):
        icon, words = page.game.presenter.choice_icons.get(choices[count], ("", choices[count]))
        hint = f"With {counted(count, 'neighbor')}: {words}. Press for the next."
        ink = "violet" if count in in_use else "dim 50"
        page.button(
            box,
            ("next_choice", key, count),
            str(count) if icon else words,
            icon,
            12,
            "pixel",
            is_stacked=True,
            ink=ink,
            hint=hint,
        )


_EDITORS: dict[str, Callable[[Column, str, Setting, Any], None]] = {
    "life": _life,
    "counts": _counts,
    "switch": _switch,
    "number": _number,
    "choice per count": _choice_per_count,
}
