import numpy as np
import pygame
import pytest

from game.commands.table import BY_KEY, COMMANDS
from game.input.gamepad import BUTTONS
from game.modes.exhibit.mode import COUNTDOWN
from game.modes.puzzles.levels import levels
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
def test_any_press_hands_over_with_a_few_controls_and_only_a_pointer_paints(device):
    player = exhibit()
    assert "Touch or press anything to play" in player.texts
    PRESSES[device](player)
    labels = [widget.label for widget in player.widgets if widget.call]
    assert labels == ["Español", "Why?", "Next world", "Clear", "Lessons", "Invasion", "More"]
    assert bool(player.board.playback.edits) == (device in ("mouse", "finger"))


@pytest.mark.parametrize("device", PRESSES | MOVEMENTS)
def test_any_input_cancels_the_countdown_and_does_nothing_else(device):
    player = visit()
    player.frame(IDLE - 1.5)
    assert not is_counting(player)
    player.wait(3, step=1)
    assert is_counting(player)
    assert "8" in player.texts
    (PRESSES | MOVEMENTS)[device](player)
    player.wait(COUNTDOWN + 5, step=5)
    assert not (is_counting(player) or player.exhibit.is_on_show or player.board.playback.edits)


def test_the_reset_is_full(tmp_path):
    def all_there_is(player):
        board, services = player.board, player.services
        kit, clock = board.painter.kit, board.playback.clock
        stars = [services.progress.stars(name) for name in levels()]
        looks = board.camera.lens, board.overlays, board.is_inspecting, services.language
        return whole_state(board.world), (kit.tool, kit.symmetry), clock.speed, *looks, stars

    player = exhibit(playlist(tmp_path, 'idle = 5\n[[scene]]\nopening = "rake"\nspan = 40'))
    player.key_down("f2")
    fresh = all_there_is(player)
    player.mouse((100, 100), (200, 150))
    player.frame(1)
    for label in ("More", "Faster", "Next rule", "X-ray", "Erase", "Why?", "Español"):
        player.tap(label)
    player.services.progress.record(next(iter(levels())), 3)
    assert all(a != b for a, b in zip(fresh, all_there_is(player), strict=True))
    player.tap("Lecciones")
    player.frame(5 + COUNTDOWN)
    assert player.exhibit.is_on_show
    player.key_down("f3")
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
    player.tap("Clear")
    player.tap("More")
    player.tap("take_or_turn_stamp")
    player.tap("Pause")
    player.touch([(30, 200)])
    assert player.world.population == player.board.painter.kit.stamp.population
    assert "Pause" not in player.texts  # the panel makes way for the hand
    player.tap("Why?")
    player.wait(3, 1)
    player.touch([(700, 200)])
    assert player.board.cursor == player.world.square(*player.board.camera.lens.pick((700, 200)))
    assert any(text.startswith("Neighbors: ") for text in player.texts)
    player.tap("next_scene")
    assert player.world.automaton == "pocket"
    player.tap("More")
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


@pytest.mark.parametrize("place", ["More", "Lessons", "Invasion"])
def test_no_key_button_drop_or_close_leads_out_or_writes(home, tmp_path, place):
    (tmp_path / "a.rle").write_text("x = 3000, y = 1\n3000o!")
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "ship"'))
    player.services.dice.seed(1)
    services = player.services
    player.tap(place)
    for chord in sorted(BY_KEY, key=lambda chord: chord == "escape"):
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
    board = next(mode.board for mode in services.modes if mode.board)
    assert (
        services.is_over,
        services.display.is_fullscreen,
        services.dialog,
        services.display.allows_flashing,
    ) == (False, True, None, False)
    assert (board.world.width, board.pattern_in_hand) == (24, None)
    player.frame(IDLE + COUNTDOWN)
    player.settle()
    assert [file.name for file in home.iterdir()] == ["visits.csv"]


def test_commands_that_visitors_may_use_are_a_known_few():
    player = visit()
    assert set(filter(player.services.modes.allow, COMMANDS)) == {
        *("up", "down", "left", "right", "press", "lift_cursor", "switch_focus", "back", "next_language"),
        *("play", "step", "speed", "faster", "slower", "next_scene", "previous_scene"),
        *(
            "take_brush",
            "take_eraser",
            "show_more",
            "visit_game",
            "symmetry",
            "take_or_turn_stamp",
            "rotate_stamp",
            "flip_stamp",
        ),
        *("begin_stroke", "move_stroke", "let_go", "clear", "erase_selection", "soup"),
        *("ask_why", "inspect_at", "overlay", "preset", "roll_dice"),
        *("press_square", "aim_compass", "set_dial", "play_attempt", "undo_move", "clear_moves", "take_hint"),
        *("next_puzzle", "leave_puzzle", "new_round", "pause_round", "leave_round"),
        *("trace", "draw_at_sight", "stop_drawing", "aim_up", "aim_down", "aim_left", "aim_right"),
        *("stop_up", "stop_down", "stop_left", "stop_right"),
    }


@pytest.mark.parametrize(("allow", "labels"), [("[]", set()), ('["play"]', {"More", "Pause", "One step"})])
def test_a_playlist_limits_what_visitors_may_use(tmp_path, allow, labels):
    player = visit(playlist(tmp_path, f'allow = {allow}\nlanguages = ["en"]\n[[scene]]\nopening = "ship"'))
    player.run(("show_more",))
    player.frame()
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


@pytest.mark.parametrize("label", ["Go on", "More", "Clear", "Next world"])
def test_the_world_waits_for_a_why_and_then_runs_on(tmp_path, label):
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "pivot"'))
    player.tap("Why?")
    assert not player.board.playback.clock.running
    player.tap(label)
    assert player.board.playback.clock.running and not player.board.is_inspecting


def test_a_new_rule_is_named(tmp_path):
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "pivot"'))
    player.tap("More")
    player.tap("Next rule")
    assert {"New rule: Half turns", "Neighbors it takes to be born: 3 or 6."} <= set(player.texts)


def test_a_small_pattern_with_no_camera_is_shown_close_up(tmp_path):
    blinker = 'automaton = "life"\n[start]\nrle = "3o!"\nat = [10, 20]'
    player = visit(playlist(tmp_path, '[[scene]]\nopening = "blinker.toml"', blinker=blinker))
    lens = player.board.camera.lens
    assert lens.zoom > 20 and 11 in lens.span(0) and 20 in lens.span(1)
