"""Playing on the endless plane, and with worlds that cannot go on."""

import numpy as np
import pytest

import engine
from engine.formats.rle import read_rle
from engine.world import MAX_GENERATION
from game.render.stills import thumbnail
from game.render.theme import built_in_themes
from game.storage.drafts import list_drafts, read_draft
from tests.driver import play_on
from tests.game.shades import live_shades
from tests.worlds import GLIDER, R_PENTOMINO, ships_flying_apart, squares

NEON = built_in_themes()["neon"]


def run_until(player, generation, speed=1000):
    player.board.playback.clock.speed = speed
    player.keys("space")
    while player.world.generation < generation:
        player.frame(0.05)
        assert player.board.camera.lens.region.margin_around(player.world.field.extent()) >= 0
    player.keys("space")
    player.wait(2, 0.25)


def pan_by(player, dx):
    x, y, width, height = player.board.camera.lens.area
    player.mouse((x + width // 2, y + height // 2), (x + width // 2 + dx, y + height // 2), button=2)


@pytest.mark.parametrize(("automaton", "rle"), [("life", R_PENTOMINO), ("pivot", "3bo2$3bo$3o!")])
def test_the_camera_keeps_the_cells_in_view_and_each_is_drawn_at_its_square(automaton, rle):
    player = play_on(automaton, rle, edges="open")
    board = player.board.camera.lens.area
    run_until(player, 1100)
    assert player.board.camera.lens.area == board and min(player.cells)[0] < 0
    pixels = player.pixels
    shades = live_shades(player.board.snapshot(), player.services.look, player.board.camera.lens).values()
    assert all(
        pixels[int(y), int(x)].max() >= min(map(max, shades)) for x, y in map(player.place, player.cells)
    )


def test_the_camera_stays_where_the_player_puts_it_until_asked_to_fit():
    player = play_on(rle=GLIDER, edges="open")
    pan_by(player, 40)
    lens = player.board.camera.lens
    player.board.playback.skip_to(4000)
    player.wait(1, 0.25)
    assert player.board.camera.lens == lens
    player.keys("0")
    player.wait(3, 0.25)
    assert player.board.camera.lens.region.margin_around(player.world.field.extent()) > 0


def test_painting_selecting_inspecting_and_undoing_far_from_home():
    player = play_on(rle="3o$o$bo!", edges="open")
    run_until(player, 2000)
    glider, lens = player.cells, player.board.camera.lens
    x, y = map(int, lens.region.middle)
    x, y = x - 20, y + 15
    assert max(x, y) < 0
    player.drag((x, y), (x + 2, y))
    line = {(x + n, y) for n in range(3)}
    assert player.cells == glider | line and player.board.camera.lens == lens
    player.click("tool", "select")
    player.drag((x - 1, y - 1), (x + 3, y + 1))
    player.keys("ctrl+x")
    assert player.cells == glider and player.services.clipboard.get().endswith("\n3o!\n")
    player.keys("ctrl+z i")
    player.drag((x + 1, y))
    assert player.cells == glider | line and any(f"({x + 1}, {y})" in text for text in player.texts)
    player.app.close()
    assert squares(read_draft(list_drafts()[0])[1].field) == glider | line


def test_paint_out_of_reach_of_the_cells_is_refused_in_words():
    player = play_on(rle=GLIDER, edges="open", view=engine.opening.View(center=(9000, 0), span=40))
    player.drag((9000, 0))
    assert player.world.population == 5 and "8192 squares a side" in player.services.notices.current.text


def test_rewinding_gives_the_very_squares():
    player, twin = play_on(rle=R_PENTOMINO, edges="open"), play_on(rle=R_PENTOMINO, edges="open")
    run_until(player, 900)
    player.slide("seek", 0.5)
    twin.world.step(player.world.generation)
    assert 300 < player.world.generation < 600 and player.cells == twin.cells


@pytest.mark.parametrize(
    "button", [("automaton", "pocket"), ("toggle_count", "birth", 0), ("edges", "bounded")]
)
def test_leaving_the_plane_keeps_every_cell_and_can_be_undone(button):
    player = play_on(rle=R_PENTOMINO, edges="open")
    run_until(player, 400)
    cells, picture = player.cells, player.world.alive
    player.click("tab", "rules")
    player.click(*button)
    assert player.world.edges != "open" and np.array_equal(player.world.alive, picture)
    assert (0 in player.world.rules.life.birth) == ("birth" in button)
    player.click("edges", "open")
    if "bounded" in button:
        assert player.world.edges == "open"
        player.keys("ctrl+z")
    else:
        assert "cannot have open edges" in player.services.notices.current.text
    player.keys("ctrl+z")
    assert (player.world.edges, player.cells) == ("open", cells)


def test_switching_to_pivot_leaves_the_cells_where_they_are():
    player = play_on(rle=R_PENTOMINO, edges="open")
    run_until(player, 400)
    cells = player.cells
    player.click("tab", "rules")
    player.click("automaton", "pivot")
    assert (player.world.automaton, player.world.edges, player.cells) == ("pivot", "open", cells)


@pytest.mark.parametrize("keys", ["space", "shift+a", "s s s e s s s"])
@pytest.mark.parametrize("automaton", ["life", "pivot", "pocket"])
def test_the_last_generation_stops_play_and_says_so(automaton, keys):
    player = play_on(automaton, soup=0.3, generation=MAX_GENERATION - 1)
    player.keys(keys)
    for _ in range(100):
        if player.board.playback.clock.running:
            player.frame(0.25)
    assert player.world.generation == MAX_GENERATION and not player.board.playback.clock.running
    assert "the last there is" in player.services.notices.current.text


def test_an_open_world_stops_at_its_limit_and_can_be_rewound():
    player = play_on(rle=ships_flying_apart(), edges="open")
    player.keys("space")
    player.wait(3, 0.25)
    last = player.world.generation
    assert (
        "more than 8192 squares a side" in player.services.notices.current.text
        and "Cannot go on" in player.texts
    )
    player.keys("shift+s")
    assert player.world.generation == last - 1 and not player.services.notices.current


def test_a_thumbnail_finds_the_cells():
    world = engine.AUTOMATA["life"](edges="open")
    world.paint(read_rle(GLIDER.encode()).cells, -(10**10), 10**10)
    picture = thumbnail(world, NEON)
    assert picture.size == (320, 180)
    assert sum(picture.get_at((x, y)).g > 200 for x in range(0, 320, 4) for y in range(0, 180, 4)) > 50
