import numpy as np
import pygame
import pytest

from game.commands.table import BY_KEY, COMMANDS
from game.input.gamepad import BUTTONS
from game.modes.exhibit.mode import COUNTDOWN
from game.render.board import new_surface
from tests.game.exhibit.shows import built_in, exhibit, playlist, visit
from tests.worlds import whole_state

IDLE = built_in().header.idle


def tilt(player, value, axis=0):
    player.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=round(value * 32767))


PRESSES = {
    "key": lambda player: player.keys("enter"),
    "mouse": lambda player: player.mouse((200, 200)),
    "finger": lambda player: player.touch([(200, 200)]),
    "button": lambda player: player.pad("a"),
    "stick": lambda player: (tilt(player, 1), tilt(player, 0), player.frame()),
}
MOVEMENTS = {
    "wheel": lambda player: player.send(pygame.MOUSEWHEEL, x=0, y=1),
    "motion": lambda player: [player.send(pygame.MOUSEMOTION, pos=(x, 9)) for x in (9, 300)],
}


def is_counting(player):
    return any(text.startswith("Still there?") for text in player.texts)


@pytest.mark.parametrize("device", PRESSES)
def test_any_press_hands_over_and_does_nothing_else(device):
    player = exhibit()
    assert "Touch or press anything to play" in player.texts
    PRESSES[device](player)
    assert {"Pause", "Draw", "Why?", "Clear", "Faster", "Claim radii", "Surprise rule"} <= set(player.texts)
    assert player.board.playback.edits == 0


@pytest.mark.parametrize("device", PRESSES | MOVEMENTS)
def test_any_input_cancels_the_countdown_and_does_nothing_else(device):
    player = visit()
    player.wait(IDLE - 1, step=IDLE - 1)
    assert not is_counting(player)
    player.wait(3, step=1)
    assert is_counting(player)
    assert "8" in player.texts
    (PRESSES | MOVEMENTS)[device](player)
    player.wait(COUNTDOWN + 5, step=5)
    assert not (is_counting(player) or player.exhibit.is_on_show or player.board.playback.edits)


def test_the_reset_is_full(tmp_path):
    def all_there_is(player):
        game = player.board
        kit, camera = game.painter.kit, game.camera.view
        tool = kit.tool, kit.size, kit.symmetry
        return (
            whole_state(game.world),
            tool,
            camera,
            game.view(),
            game.is_inspecting,
            player.services.language,
        )

    player = visit(playlist(tmp_path, 'idle = 5\n[[scene]]\nopening = "rake"'))
    fresh = all_there_is(player)
    player.mouse((100, 100), (200, 150))
    player.keys("y")
    for label in ("Faster", "Next rule", "Claim radii", "Erase", "Why?", "Español"):
        player.tap(label)
    changed = [a != b for a, b in zip(fresh, all_there_is(player), strict=True)]
    assert changed == [True, True, False, True, True, True]
    player.wait(5 + COUNTDOWN, step=1)
    assert player.exhibit.is_on_show
    player.touch([(5, 5)])
    assert all_there_is(player) == fresh


NUISANCES = {
    "stuck key": lambda player, n: player.key_down("right"),
    "stuck escape": lambda player, n: player.key_down("escape"),
    "stuck button": lambda player, n: player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0),
    "resting finger": lambda player, n: player.finger(
        pygame.FINGERMOTION if n else pygame.FINGERDOWN, (200 + n % 3, 200 - n % 4)
    ),
    "drifting stick": lambda player, n: tilt(player, (0.1, 0.55, -0.5)[n % 3] if n else 1),
    "leaning stick": lambda player, n: tilt(player, (0.9, 0.6, 0.4)[n % 3]),
    "trembling mouse": lambda player, n: player.send(pygame.MOUSEMOTION, pos=(200 + n % 5, 200)),
}


@pytest.mark.parametrize("nuisance", NUISANCES)
def test_a_nuisance_neither_keeps_it_awake_nor_disturbs_the_show(tmp_path, nuisance):
    player = visit(playlist(tmp_path, 'idle = 2\n[[scene]]\nopening = "ship"\nseconds = 100'))
    for number in range(30):
        NUISANCES[nuisance](player, number)
        player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)  # another pad, with a loose cable
        player.frame(1)
        assert player.exhibit.is_on_show == (number >= 1 + COUNTDOWN)
    assert player.show.number == 1
    player.keys("x")
    assert not player.exhibit.is_on_show


def test_a_visitor_can_paint_stamp_ask_and_choose(tmp_path):
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "ship"\n[[scene]]\nopening = "relay"'))
    player.tap("Pause")
    player.tap("Clear")
    player.touch([player.place((3, 3)), player.place((6, 3))])
    assert player.world.population == 4
    player.tap("take_or_turn_stamp")
    player.touch([player.place((14, 14))])
    assert player.world.population == 4 + player.board.painter.kit.stamp.population
    player.tap("Why?")
    player.touch([player.place((4, 4))])
    assert any(text.startswith("Neighbors: 3.") for text in player.texts)
    player.tap("next_scene")
    assert player.world.automaton == "pocket"
    for _ in range(12):
        player.tap("Faster")
    assert player.board.playback.clock.speed == 60


def test_a_stick_is_told_how_to_reach_the_buttons_and_reaches_them():
    player = visit()
    player.pad("left")
    assert any(text.startswith("B or Tab") for text in player.texts)
    player.pad("b")
    player.steer_to(player.pad, "Clear")
    player.pad("a")
    assert player.world.population == 0


def test_no_key_button_drop_or_close_leads_out_or_writes(home, tmp_path):
    (tmp_path / "a.rle").write_text("x = 3000, y = 1\n3000o!")
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "ship"'))
    player.services.dice.seed(1)
    board, services = player.board, player.services
    for chord in BY_KEY:
        *modifiers, name = chord.split("+") if chord != "+" else [chord]
        if name.isalnum():
            player.keys("+".join([*modifiers, name]))
    player.keys("alt+f4 escape escape escape ctrl+shift+q alt+shift+q ctrl+alt+q")
    player.pad(" ".join(BUTTONS))
    player.send(pygame.DROPFILE, file=str(tmp_path / "a.rle"))
    player.send(pygame.DROPTEXT, text="3000o!")
    player.send(pygame.QUIT)
    player.send(pygame.WINDOWCLOSE)
    player.settle()
    assert player.board is board
    assert (
        services.is_over,
        services.display.is_fullscreen,
        services.dialog,
        services.display.allows_flashing,
    ) == (False, True, None, False)
    assert (board.world.width, board.pattern_in_hand) == (24, None)
    player.frame(IDLE + COUNTDOWN)
    assert not home.exists()


def test_commands_that_visitors_may_use_are_a_known_few():
    player = visit()
    assert set(filter(player.services.modes.allow, COMMANDS)) == {
        *("up", "down", "left", "right", "press", "lift_cursor", "switch_focus", "back", "next_language"),
        *("play", "step", "speed", "faster", "slower", "next_scene", "previous_scene"),
        *("tool", "symmetry", "take_or_turn_stamp", "rotate_stamp", "flip_stamp"),
        *("begin_stroke", "move_stroke", "let_go", "clear", "erase_selection", "soup"),
        *("inspect", "inspect_at", "overlay", "preset", "roll_dice"),
    }


@pytest.mark.parametrize(("allow", "labels"), [("[]", set()), ('["play"]', {"Pause", "One step"})])
def test_a_playlist_limits_what_visitors_may_use(tmp_path, allow, labels):
    player = visit(playlist(tmp_path, f'allow = {allow}\nlanguages = ["en"]\n[[scene]]\nopening = "ship"'))
    assert {widget.label for widget in player.widgets if widget.call} == labels
    player.mouse((100, 100), (200, 150))
    player.keys("enter delete n k d i pagedown")
    assert (player.board.playback.edits, player.board.is_inspecting) == (0, False)


@pytest.mark.parametrize("start", [exhibit, visit])
def test_the_staff_chord_ends_it(start):
    player = start()
    player.keys("ctrl+alt+shift+q")
    assert player.services.is_over


@pytest.mark.parametrize("size", [(1, 1), (320, 200), (600, 1024), (1024, 768), (2560, 1080)])
def test_the_display_may_change_size(size):
    player = exhibit()
    for keys in ("", "x", "i"):
        player.keys(keys)
        for each in ((800, 450), size):
            player.surface = new_surface(each)
            player.send(pygame.WINDOWSIZECHANGED)
            player.frame(1)
        screen = player.surface.get_rect()
        assert size[0] < 300 or all(screen.contains(w.box) for w in player.widgets if w.call)
        assert np.any(player.pixels) or not keys


@pytest.mark.parametrize("label", ["Why?", "Draw", "Clear", "Surprise rule"])
def test_the_world_waits_for_a_why_and_then_runs_on(tmp_path, label):
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "pivot"'))
    player.tap("Why?")
    assert not player.board.playback.clock.running
    player.tap(label)
    assert player.board.playback.clock.running and not player.board.is_inspecting


def test_a_new_rule_is_named(tmp_path):
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "pivot"'))
    player.tap("Next rule")
    assert "New rule: Half turns (B36/S23)" in player.texts


def test_a_small_pattern_with_no_camera_is_shown_close_up(tmp_path):
    blinker = 'automaton = "life"\n[start]\nrle = "3o!"\nat = [10, 20]'
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "blinker.toml"', blinker=blinker))
    lens = player.board.camera.lens
    assert lens.zoom > 20 and 11 in lens.span(0) and 20 in lens.span(1)
