"""What a hand meets when it touches the show."""

import numpy as np
import pygame
import pytest

from game.modes.exhibit.mode import COUNTDOWN
from game.modes.hunt.mode import Hunt
from game.modes.invasion.mode import Invasion
from game.modes.puzzles.mode import Solving
from game.panels.board_view import BoardView
from tests.game.exhibit.payoff import shares
from tests.game.exhibit.shows import built_in, exhibit, number_of, playlist, visit
from tests.worlds import whole_state


def lens_on_screen(player):
    return next(widget.lens for widget in player.widgets if isinstance(widget, BoardView))


@pytest.mark.parametrize("number", range(len(built_in().scenes)))
def test_the_world_on_show_stays_as_it_is_and_is_painted_on(number):
    player = exhibit(size=(480, 270), first_scene=number)
    player.wait(2, 0.5)
    state, lens = whole_state(player.show.board.world), lens_on_screen(player)
    player.finger(pygame.FINGERDOWN, (60, 240))  # through the caption, and where no key has slid yet
    assert whole_state(player.world) == state
    player.finger(pygame.FINGERMOTION, (400, 100))
    player.frame(0)
    assert whole_state(player.world) != state
    player.wait(1, 0.5)
    assert lens_on_screen(player) == lens and lens.area == (0, 0, 480, 270)


def test_nine_touches_in_ten_pay_off():
    assert shares(1).mean() >= 0.9


@pytest.mark.parametrize(
    ("opening", "images"),
    [("kaleidoscope", [np.rot90, np.fliplr]), ("pinwheel", [np.rot90]), ("mirrors", [np.fliplr, np.flipud])],
)
def test_a_scribble_keeps_the_scenes_symmetry(opening, images):
    player = exhibit(first_scene=number_of(opening))
    player.touch([(420, 200), (480, 150), (560, 170)])
    player.touch([(300, 100)])
    player.wait(1, 0.25)
    assert player.board.playback.edits
    assert all(np.array_equal(image(player.world.alive), player.world.alive) for image in images)


def test_a_line_is_eaten_from_both_ends_even_after_a_pivot_scene(tmp_path):
    scenes = '[[scene]]\nopening = "mirrors"\n[[scene]]\nopening = "trio-line"\nspan = 30'
    player = visit(playlist(tmp_path, scenes))
    player.tap("Next world")
    player.touch([player.place((60, 74)), player.place((100, 74))])
    player.wait(2, 0.25)
    line = sorted(x for x, y in player.cells if y == 74 and {(x - 1, y), (x + 1, y)} & player.cells)
    assert 63 < line[0] < 70 and 90 < line[-1] < 97


def test_many_hands_paint_while_one_rests_and_the_world_runs(tmp_path):
    still = 'automaton = "life"\n[rules]\nlife = "B/S012345678"\n[view]\nspan = 45\n[start]\nrle = "o!"'
    player = exhibit(playlist(tmp_path, '[[scene]]\nopening = "a.toml"', a=still))
    lens = lens_on_screen(player)
    for step in range(10):  # they land together and part, as for a pinch
        kind = pygame.FINGERMOTION if step else pygame.FINGERDOWN
        player.finger(kind, (390 - 30 * step, 100), 1)
        player.finger(kind, (410 + 30 * step, 100), 2)
        player.frame(0.1)
    assert lens_on_screen(player) == lens
    assert {lens.pick((x, 100)) for x in (150, 300, 500, 650)} <= player.cells
    generation = player.world.generation
    player.wait(2, 0.25)
    assert player.world.generation == generation + 24


def test_a_caption_goes_once_the_cells_are_the_visitors():
    player = visit()
    assert any("One small seed" in text for text in player.texts)
    player.touch([(500, 200)])
    assert not any("One small seed" in text for text in player.texts)


@pytest.mark.parametrize("opening", ["kaleidoscope", "ship", "fleet", "rake"])
def test_why_goes_to_a_pivot_that_moves_something_and_then_comes_back(opening):
    player = visit(first_scene=number_of(opening))
    lens = lens_on_screen(player)
    player.tap("Why?")
    player.wait(2, 0.5)
    evidence = player.board.evidence
    assert evidence.result == "accepted" and evidence.block_before != evidence.block_after
    assert player.world.square(*lens_on_screen(player).pick((400, 225))) == player.board.cursor
    for rule in ("to be born", "to stay alive", "make a cell a pivot"):
        assert any(rule in text for text in player.texts)
    player.tap("Go on")
    player.wait(5, 0.5)
    assert lens_on_screen(player) == lens


def test_why_goes_to_a_swallow_and_survives_an_empty_world():
    player = visit(first_scene=number_of("nesting"))
    player.tap("Why?")
    assert any("swallows it" in text for text in player.texts)
    player.tap("Clear")
    player.tap("Why?")
    assert "Nothing is ever born in this world." in player.texts


@pytest.mark.parametrize(("label", "mode"), [("Lessons", Solving), ("Invasion", Invasion)])
def test_a_game_is_one_touch_away_and_leads_back_to_the_visit(label, mode):
    player = visit()
    board = player.board
    player.tap(label)
    assert isinstance(player.mode, mode)
    player.run(("leave_puzzle",))
    player.run(("leave_round",))
    assert player.board is board


def test_the_days_best_score_outlives_its_visitor():
    player = visit(size=(480, 360))
    player.tap("Invasion")
    played = player.mode.round
    played.score = 1234
    while not played.is_over:
        player.app.update(0.25)
    player.frame(built_in().header.idle + COUNTDOWN)
    player.keys("f3")
    assert "Best today: 1234" in player.texts


@pytest.mark.parametrize(("game", "mode"), [("lessons", Solving), ("invasion", Invasion), ("hunt", Hunt)])
def test_a_game_can_be_a_scene(home, tmp_path, game, mode):
    scenes = f'allow = []\n[[scene]]\nplay = "{game}"\nseconds = 5\n[[scene]]\nopening = "ship"\nseconds = 1'
    player = exhibit(playlist(tmp_path, scenes), size=(480, 360))
    assert isinstance(player.mode, mode) and "Touch or press anything to play" in player.texts
    player.wait(5, 1)
    assert player.mode is player.exhibit
    player.wait(2, 1)
    player.touch([(240, 180)])
    player.wait(9, 1)
    assert isinstance(player.mode, mode) and not player.exhibit.is_on_show
    player.run(("leave_puzzle",))
    player.run(("leave_round",))
    player.run(("leave_hunt",))
    player.frame()
    assert player.board and not player.exhibit.is_on_show
    assert all(job.is_cancelled for job in player.services.jobs.running) and not home.exists()
