"""Scenes on the endless plane, and scenes that cannot go on."""

from engine.world import MAX_GENERATION
from game.panels.board_view import BoardView
from tests.game.cli.commands import pattern
from tests.game.exhibit.shows import exhibit, playlist
from tests.worlds import GLIDER

LIFE = 'automaton = "life"\n'


def test_the_show_follows_an_open_world(tmp_path):
    glider = f'{LIFE}[world]\nedges = "open"\n[view]\nspeed = 200\n[start]\nrle = "{GLIDER}"'
    player = exhibit(playlist(tmp_path, '[[scene]]\nopening = "glider.toml"\nseconds = 60', glider=glider))
    player.wait(8, 0.2)
    board = next(widget for widget in player.widgets if isinstance(widget, BoardView))
    cells = player.snapshot.field.extent()
    assert cells.x > 200 and board.lens.region.margin_around(cells) >= 0


def test_a_pattern_in_a_playlist_stays_on_its_torus(tmp_path):
    pattern(tmp_path, GLIDER, "B3/S23")
    assert playlist(tmp_path, '[[scene]]\nopening = "pattern.rle"').scenes[0].opening.edges == "toroidal"


def test_a_scene_that_cannot_go_on_is_logged_and_soon_ends(tmp_path, caplog):
    late = f'{LIFE}[start]\nrle = "{GLIDER}"\ngeneration = {MAX_GENERATION - 2}'
    player = exhibit(playlist(tmp_path, '[[scene]]\nopening = "late.toml"\nseconds = 60', late=late))
    player.wait(7.4, 0.2)
    assert player.show.laps == 1 and "the last there is" in caplog.text
    assert not any(record.exc_info for record in caplog.records)
