"""Pivots and their blocks stand out, in any theme."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

import engine
from game.render import inks
from game.render.snapshot import Moment, Snapshot
from game.render.stills import photograph, whole_world
from game.render.theme import Look, built_in_themes, contrast, flat_look

NEON = built_in_themes()["neon"]
GLARING = replace(NEON, colors=replace(NEON.colors, field="#202830", life="#ffffff", coral="#ffb0b0"))
THEMES = built_in_themes() | {"a player's own": GLARING}
each_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


@each_theme
@pytest.mark.parametrize("look", [Look, flat_look])
def test_the_patches_that_differ_most_from_the_field_are_pivots_blocks(theme, look):
    world = engine.load("pivot")
    world.step(30)
    picture = pygame.surfarray.array3d(
        photograph(Snapshot(Moment(world)), look(theme), whole_world(world, 4))
    )
    squares = np.linalg.norm(picture.reshape(160, 4, 160, 4, 3).mean(axis=(1, 3)) - theme["field"], axis=2).T
    patches = sum(np.roll(squares, (dy - 1, dx - 1), (0, 1)) for dx, dy in np.ndindex(3, 3))
    pivots = world.marks()["accepted"]
    elsewhere = patches[~pivots.grown().grown().to_array()]
    assert pivots.count() > 20 and patches[pivots.to_array()].min() > np.quantile(elsewhere, 0.999)


@each_theme
@pytest.mark.parametrize("squares", [24, 60, 160])
def test_what_recedes_is_still_told_from_an_empty_square(theme, squares):
    shades = inks.palette(theme, inks.spotlight_over(squares))
    for mark in range(len(inks.MARK_COLORS)):
        live = shades[inks.MARKED_ALIVE + mark]
        for empty in (shades[inks.EMPTY], shades[inks.MARKED_EMPTY + mark], shades[-1]):
            assert contrast(live, empty) > 1.5, (inks.MARK_COLORS[mark], empty)
