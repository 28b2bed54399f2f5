"""Changing the rules and the world."""

import math
from dataclasses import replace
from functools import cache
from typing import Any

from engine import BadInput, World
from engine.rules import LifeRule, Rules, settings_of
from engine.world import MAX_SIDE, Edges
from game.board.board import Board
from game.board.rebuilding import rebuilt
from game.board.start import Start
from game.commands.table import commands_of, following
from game.render.lens import snapped
from game.services.services import Services

command = commands_of("Rules")


def set_rules(board: Board, services: Services, rules: Rules, gesture: object = None) -> None:
    if board.world.edges == "open" and board.world.why_not_open(rules):
        rebuild(board, services, settings=rules.as_table())
    elif rules != board.world.rules:
        with board.playback.edit(gesture) as world:
            world.rules = rules


def change_setting(board: Board, services: Services, key: str, value: Any, gesture: object = None) -> None:
    set_rules(board, services, board.world.rules.changed(**{key: value}), gesture)


@command("Add or remove a count")
def toggle_count(board: Board, services: Services, /, key: str, count: int) -> None:
    rules = board.world.rules
    if key in ("birth", "survival"):
        sets = {"birth": rules.life.birth, "survival": rules.life.survival}
        change_setting(board, services, "life", str(LifeRule.of(**sets | {key: sets[key] ^ {count}})))
    else:
        change_setting(board, services, key, sorted(getattr(rules, key) ^ {count}))


@command("Flip a switch")
def toggle_setting(board: Board, services: Services, /, key: str) -> None:
    change_setting(board, services, key, not getattr(board.world.rules, key))


@command("Set a number")
def set_setting(board: Board, services: Services, /, key: str, value: int) -> None:
    change_setting(board, services, key, value, gesture=key)


@command("Change a number")
def nudge_setting(board: Board, services: Services, /, key: str, way: int) -> None:
    value = getattr(board.world.rules, key) + way
    if value in settings_of(board.world.rules)[key].choices:
        change_setting(board, services, key, value)


@cache
def presets(kind: type[World[Any]]) -> dict[str, Rules]:
    return {
        name: kind.default_rules.changed(**settings)
        for name, settings in (kind.presets or {"Default": {}}).items()
    }


def preset_name(world: World[Any]) -> str | None:
    return next((name for name, rules in presets(type(world)).items() if rules == world.rules), None)


@command("Next rule preset", "k")
def preset(board: Board, services: Services, /, way: int = 1) -> None:
    known = presets(type(board.world))
    set_rules(board, services, known[following(known, preset_name(board.world), way)])


def rebuild(board: Board, services: Services, **changes: Any) -> None:
    if all(getattr(board.world, name, None) == value for name, value in changes.items()):
        return
    start, now = board.playback.start, board.playback.checkpoint()
    wanted = replace(start.opening, **changes)
    cause = wanted.kind.why_not_open(wanted.rules) if wanted.edges == "open" else ""
    if cause and "edges" in changes:
        raise BadInput(f"{cause}.")
    if cause:
        changes["edges"] = "toroidal"

    def finished(new: tuple[Start, World[Any]]) -> None:
        board.replace_world(*new, is_edit=True)
        if cause:
            services.notices.say(f"{cause}, so this world is now a torus.", seconds=8)

    services.jobs.wait_for(
        "Rebuilding the world",
        lambda: rebuilt(start, now, **changes),
        finished,
    )


@command("Switch automaton and keep the drawing", brings_a_world=True)
def automaton(board: Board, services: Services, /, name: str) -> None:
    if name != board.world.automaton:
        board.last_settings[board.world.automaton] = board.world.rules.as_table()
        rebuild(board, services, automaton=name, settings=board.last_settings.get(name, {}))


@command("What lies beyond the edges: the far side, nothing, or an endless plane")
def edges(board: Board, services: Services, /, kind: Edges) -> None:
    rebuild(board, services, edges=kind)


def fit_world_to_screen(board: Board, services: Services) -> None:
    world, (width, height) = board.world, services.display.size
    zoom = snapped(min(width / world.width, height / world.height))
    across, down = (
        min(MAX_SIDE, max(side, math.floor(pixels / zoom)))
        for side, pixels in ((world.width, width), (world.height, height))
    )
    board.camera.fit()
    if world.edges != "open":
        rebuild(board, services, width=across, height=down)


@command("The density of new soups")
def soup_density(board: Board, services: Services, /, percent: int) -> None:
    board.soup_density = percent / 100
    old = board.playback.start
    if old.is_soup and board.world.generation == old.opening.generation:
        start = Start(replace(old.opening, soup=board.soup_density, caption=""), symmetry=old.symmetry)
        services.jobs.wait_for(
            "Stirring", start.world, lambda world: board.replace_world(start, world, gesture="density")
        )
