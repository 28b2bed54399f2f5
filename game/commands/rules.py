"""Changing the rules and the world."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from engine import BadInput, World
from engine.rules import LifeRule, Rules, settings_of
from engine.world import MAX_SEED, MAX_SIDE, MIN_SIDE, Edges, check_size
from game.commands.table import commands_of, following
from game.play.setup import changed_setup, roll_rules
from game.play.start import Start
from game.render.camera import snapped
from game.ui.dialogs.form import DIGITS, RULE_KEYS, Form

if TYPE_CHECKING:
    from game.game import Game

command = commands_of("Rules")


def set_rules(game: Game, rules: Rules, gesture: object = None) -> None:
    if game.world.edges == "open" and game.world.why_not_open(rules):
        change_setup(game, settings=rules.as_table())
    elif rules != game.world.rules:
        with game.session.edit(gesture) as world:
            world.rules = rules


def _change(game: Game, key: str, value: Any, gesture: object = None) -> None:
    set_rules(game, game.world.rules.changed(**{key: value}), gesture)


@command("Add or remove a count")
def toggle_count(game: Game, key: str, count: int) -> None:
    rules = game.world.rules
    if key in ("birth", "survival"):
        sets = {"birth": rules.life.birth, "survival": rules.life.survival}
        _change(game, "life", str(LifeRule.of(**sets | {key: sets[key] ^ {count}})))
    else:
        _change(game, key, sorted(getattr(rules, key) ^ {count}))


@command("Flip a switch")
def toggle_setting(game: Game, key: str) -> None:
    _change(game, key, not getattr(game.world.rules, key))


@command("Set a number")
def set_setting(game: Game, key: str, value: int) -> None:
    _change(game, key, value, gesture=key)


@command("Change a number")
def nudge_setting(game: Game, key: str, way: int) -> None:
    value = getattr(game.world.rules, key) + way
    if value in settings_of(game.world.rules)[key].choices:
        _change(game, key, value)


@command("Choose the next")
def next_choice(game: Game, key: str, count: int) -> None:
    choices = list(getattr(game.world.rules, key))
    choices[count] = following(settings_of(game.world.rules)[key].choices, choices[count])
    _change(game, key, choices)


@command("Type a Life rule")
def ask_rule(game: Game) -> None:
    fields, note = {"Rule": str(game.world.rules.life)}, "Birth counts after B, survival counts after S."
    game.show(
        Form(game, "Life rule", fields, {"Use it": lambda text: _change(game, "life", text)}, RULE_KEYS, note)
    )


@cache
def presets(kind: type[World[Any]]) -> dict[str, Rules]:
    return {
        name: kind.default_rules.changed(**settings)
        for name, settings in (kind.presets or {"Default": {}}).items()
    }


def preset_name(world: World[Any]) -> str | None:
    return next((name for name, rules in presets(type(world)).items() if rules == world.rules), None)


@command("Next rule preset", "k", permit="rules")
def preset(game: Game, way: int = 1) -> None:
    known = presets(type(game.world))
    set_rules(game, known[following(known, preset_name(game.world), way)])


@command("Roll a lively rule", "d", permit="rules")
def roll_dice(game: Game) -> None:
    """The rule gets a fresh soup to show itself on, unless that would replace something drawn."""
    session, kind = game.session, type(game.world)

    def use(rules: Rules) -> None:
        is_only_soup = session.start.is_soup and session.is_unedited_since(session.start.about.generation)
        if not ((is_only_soup or not session.moment.population) and game.run(("soup", rules))):
            set_rules(game, rules)

    game.jobs.wait_for("Rolling", lambda: roll_rules(kind, game.dice), use)


def change_setup(game: Game, **changes: Any) -> None:
    if all(getattr(game.world, name, None) == value for name, value in changes.items()):
        return
    start, now = game.session.start, game.session.checkpoint()
    wanted = replace(start.about, **changes)
    cause = wanted.kind.why_not_open(wanted.rules) if wanted.edges == "open" else ""
    if cause and "edges" in changes:
        raise BadInput(f"{cause}.")
    if cause:
        changes["edges"] = "toroidal"

    def rebuilt(new: tuple[Start, World[Any]]) -> None:
        game.replace_world(*new, is_edit=True)
        if cause:
            game.notify(f"{cause}, so this world is now a torus.", seconds=8)

    game.jobs.wait_for(
        "Rebuilding the world",
        lambda: changed_setup(start, now, **changes),
        rebuilt,
    )


@command("Switch automaton and keep the drawing")
def automaton(game: Game, name: str) -> None:
    if name != game.world.automaton:
        game.last_settings[game.world.automaton] = game.world.rules.as_table()
        change_setup(game, automaton=name, settings=game.last_settings.get(name, {}))


@command("What lies beyond the edges: the far side, nothing, or an endless plane")
def edges(game: Game, kind: Edges) -> None:
    change_setup(game, edges=kind)


def _whole_number(text: str, what: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= most):
        raise BadInput(f"{what} is a whole number up to {most}.")
    return int(text)


@command("Resize the world")
def ask_size(game: Game) -> None:
    def resize(*texts: str) -> None:
        width, height = (_whole_number(text, "A side", MAX_SIDE) for text in texts)
        check_size(width, height)
        change_setup(game, width=width, height=height)

    fields = {"Width": str(game.world.width), "Height": str(game.world.height)}
    note = f"{MIN_SIDE} to {MAX_SIDE} squares. The middle stays put; undo brings back what is cut off."
    if game.world.edges == "open":
        note = f"{MIN_SIDE} to {MAX_SIDE} squares. On the endless plane, this is only the size of a new soup."
    game.show(Form(game, "World size", fields, {"Resize": resize}, DIGITS, note))


@command("Fill the screen", "shift+f")
def fill_screen(game: Game) -> None:
    world, (width, height) = game.world, game.screen_size
    zoom = snapped(min(width / world.width, height / world.height))
    across, down = (
        min(MAX_SIDE, max(side, math.floor(pixels / zoom)))
        for side, pixels in ((world.width, width), (world.height, height))
    )
    game.shows_panels = False
    game.camera.fit()
    if world.edges != "open":
        change_setup(game, width=across, height=down)


@command("The seed of soups and headings")
def ask_seed(game: Game) -> None:
    def reseed(text: str) -> None:
        change_setup(game, seed=_whole_number(text, "A seed", MAX_SEED))

    game.show(
        Form(
            game,
            "Seed",
            {"Seed": str(game.world.seed)},
            {"Use it": reseed},
            DIGITS,
            "The same seed always gives the same run.",
        )
    )


@command("The density of new soups")
def soup_density(game: Game, percent: int) -> None:
    game.soup_density = percent / 100
    old = game.session.start
    if old.is_soup and game.world.generation == old.about.generation:
        start = Start(replace(old.about, soup=game.soup_density, caption=""))
        game.jobs.wait_for(
            "Stirring", start.world, lambda world: game.replace_world(start, world, gesture="density")
        )
