import ctypes
import re
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from engine import Opening
from game.board.start import Start
from game.commands.table import COMMANDS, GROUPS
from game.dialogs.help import Help
from game.dialogs.recorder import Recorder
from game.input.gamepad import Sockets
from game.modes.sandbox.mode import Sandbox
from game.modes.title.mode import Title
from game.services.sound import Speaker
from game.ui.widgets import Ring
from tests.driver import enter, play, play_on
from tests.worlds import whole_state


class Pointing:
    def __init__(self, driver, press, stroke):
        self.driver, self.press, self.stroke = driver, press, stroke

    def pause(self):
        self.press("play")

    def paint(self):
        self.stroke([self.driver.place((70, 80)), self.driver.place((90, 80))])

    def write(self, text):
        for letter in text:
            self.press(letter)


class Steering:
    """The four directions, and a button each to press and to change between board and panels."""

    def __init__(self, driver, send, confirm, switch):
        self.driver, self.send, self.confirm, self.switch = driver, send, confirm, switch

    def pause(self):
        self.send("space" if self.confirm == "enter" else "start")

    def press(self, *wanted):
        if not (self.driver.services.is_modal or self.driver.services.interface.on_panels):
            self.send(self.switch)
        self.driver.steer_to(self.send, *wanted)
        self.send(self.confirm)

    def paint(self):
        self.send(f"{self.switch} {self.confirm} right {self.confirm}")

    def write(self, text):
        if self.confirm == "enter":
            self.driver.type(text)
        else:
            for letter in text:
                self.press(letter)


DEVICES = {
    "mouse": lambda driver: Pointing(driver, driver.click, lambda path: driver.mouse(*path)),
    "touch": lambda driver: Pointing(driver, driver.tap, driver.touch),
    "keyboard": lambda driver: Steering(driver, driver.keys, "enter", "tab"),
    "gamepad": lambda driver: Steering(driver, driver.pad, "a", "back"),
}


@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_game_with_one_device(device, home):
    driver = play(size=(1024, 600))
    game, hand = driver.services, DEVICES[device](driver)
    game.modes.start_over(Title(game))
    driver.frame()
    hand.press("open_entry")
    assert (driver.world.automaton, driver.board.playback.clock.running) == ("pocket", True)
    hand.pause()
    hand.press("clear")
    hand.paint()
    assert driver.cells
    hand.press("tab", "rules")
    hand.press("toggle_count", "birth", 2)
    drawn = whole_state(driver.world)
    assert str(driver.world.rules.life) == "B23/S0123"
    hand.press("tab", "open")
    hand.press("save")
    hand.write("hi")
    hand.press("Save the opening")
    hand.press("step")
    assert driver.world.generation == 1
    entry = next(entry for entry in game.gallery.entries if entry.source == home / "openings" / "hi.toml")
    hand.press("open_entry", entry)
    assert (driver.board.playback.start.opening.title, whole_state(driver.world)) == ("hi", drawn)
    hand.press("record")
    assert isinstance(game.dialog, Recorder)
    hand.press("back")
    hand.press("title_screen")
    hand.press("quit")
    assert game.is_over


@pytest.mark.parametrize(
    "screen", ["paint", "rules", "view", "open", "inspect", "save", "browse", "record", "title_screen"]
)
def test_the_focus_reaches_every_control_and_shows(screen):
    driver = play("pocket", size=(1024, 600))
    driver.run((screen,) if screen in COMMANDS else ("tab", screen))
    driver.settle()
    driver.keys("up" if driver.services.dialog else "tab")
    reached = set()
    for focus, _ in driver.focus_walk():
        reached.add(focus.call)
    assert {widget.call for widget in driver.widgets if widget.call} == reached
    assert any(isinstance(widget, Ring) and widget.color == "text" for widget in driver.widgets)


def row(y, xs):
    return {(x, y) for x in xs}


def test_several_fingers_paint_at_once_as_one_edit():
    driver = play_on()
    driver.touch(*[[driver.place((x, y)) for x in (3, 9, 20)] for y in (4, 12, 25)])
    assert driver.cells == {(x, y) for x in range(3, 21) for y in (4, 12, 25)}
    driver.keys("ctrl+z")
    assert not driver.cells


def test_two_fingers_one_behind_the_other_are_no_pinch():
    driver = play_on()
    driver.touch(*[[driver.place((x + step, 5)) for step in (0, 4, 8)] for x in (2, 14)])
    assert driver.cells == row(5, range(2, 11)) | row(5, range(14, 23))


def test_two_long_strokes_that_part_at_the_end_are_kept():
    driver = play_on()
    paths = [(2, 12), (25, 12), (25, 8)], [(2, 16), (25, 16), (25, 20)]
    driver.touch(*[list(map(driver.place, path)) for path in paths])
    assert row(12, range(2, 26)) | {(25, 20)} <= driver.cells


@pytest.mark.parametrize("tool", ["pen", "line", "select", "spray"])
def test_a_pinch_zooms_and_leaves_nothing(tool):
    driver = play_on(rle="3o!")
    driver.tap("tool", tool)
    before, zoom = driver.cells, driver.board.camera.lens.zoom
    x, y = driver.place((16, 16))
    driver.touch(*[[(x + way * apart, y) for apart in range(40, 121, 4)] for way in (-1, 1)])
    driver.wait(1, 0.5)
    assert driver.board.camera.lens.zoom == pytest.approx(3 * zoom, abs=1)
    assert (driver.cells, driver.board.painter.selection) == (before, None)
    assert not driver.board.playback.history.past


def test_a_tap_acts_once_though_it_is_also_reported_as_the_mouse():
    driver = play_on()
    for point in (driver.find("step").reach.center, driver.place((4, 4))):
        for finger, mouse in (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        ):
            driver.finger(finger, point)
            driver.send(mouse, pos=point, button=1, touch=True)
        driver.frame()
    assert (driver.world.generation, driver.cells) == (1, {(4, 4)})


def test_a_click_in_the_same_frame_as_an_undo_does_not_reach_the_old_panel():
    driver = play_on("life")
    driver.click("tab", "rules")
    driver.click("automaton", "pivot")
    point = driver.find("toggle_count", "living_triggers", 2).reach.center
    driver.key_down("ctrl+z")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(kind, pos=point, button=1)
    assert driver.world.automaton == "life"


def test_a_drifting_stick_does_nothing_and_a_held_one_repeats():
    driver = play_on()
    for tilt, moves in ((9000, False), (30000, True)):
        driver.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=tilt)
        driver.wait(0.6, 0.05)
        assert (driver.board.cursor[0] > 18) == moves


@pytest.fixture
def sdl():
    """The library that pygame has loaded, for its virtual pads."""
    maps = Path("/proc/self/maps")
    found = maps.exists() and re.search(r"/\S*libSDL2-\S*", maps.read_text())
    return ctypes.CDLL(found[0]) if found else pytest.skip("SDL's library was not found")


def test_a_real_pad_may_sleep_in_mid_stroke_and_come_back(sdl, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    driver, sockets = play_on(), Sockets()

    def pump():
        for event in pygame.event.get():
            for translated in sockets.translate(event):
                driver.app.handle(translated)
        driver.frame()

    for x in (17, 18):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        pump()
        for button, is_down in ((14, 1), (14, 0), (0, 1)):
            sdl.SDL_JoystickSetVirtualButton(pad, button, is_down)
            pump()
        assert driver.board.playback.is_editing
        sdl.SDL_JoystickDetachVirtual(index)
        pump()
        assert driver.cells == row(16, range(17, x + 1))
        assert not driver.board.playback.is_editing


@pytest.mark.parametrize(
    ("sign", "place", "mod", "command"),
    [
        ("ы", "S", 0, "step"),
        ("з", "P", 0, "play"),
        ("ы", "S", pygame.KMOD_LCTRL, "save"),
        ("ю", "PERIOD", 0, "larger_brush"),
        ("7", "7", pygame.KMOD_LSHIFT, "help"),
        ("a", "Q", 0, "next_phase"),
        ("z", "W", 0, "zoom_in"),
        ("m", "SEMICOLON", 0, "mute"),
        ("à", "0", 0, "fit"),
        (",", "M", pygame.KMOD_LSHIFT, "help"),
        ("/", "SLASH", pygame.KMOD_LSHIFT, "help"),
        ("s", "S", pygame.KMOD_LGUI, "save"),
    ],
)
def test_keys_on_russian_french_and_mac_keyboards(sign, place, mod, command):
    calls = []

    class Listening(Sandbox):
        def after(self, command):
            calls.append((command,))

    driver = enter(lambda services: Listening(services, Start(Opening("life"))))
    scancode = getattr(pygame, f"KSCAN_{place}")
    driver.send(pygame.KEYDOWN, key=ord(sign), scancode=scancode, mod=mod, unicode=sign * sign.isascii())
    assert calls == [(command,)]


def test_letters_typed_into_a_form_are_no_commands():
    driver = play_on()
    driver.keys("ctrl+s f m space s")
    assert (driver.services.display.is_fullscreen, driver.services.settings.sound) == (False, True)
    assert (driver.board.playback.clock.running, driver.world.generation) == (False, 0)


def test_help_lists_every_key_of_the_table():
    driver = play_on()
    driver.keys("f1")
    assert isinstance(driver.services.dialog, Help)
    for command in COMMANDS.values():
        if command.keys and command.group in GROUPS:  # a mode lists its own group
            assert {command.label, command.key_names} <= set(driver.texts)


def test_a_tap_clears_a_caption_or_a_notice_off_the_board():
    driver = play("life", (600, 1024))
    driver.tap("toggle_panels")
    driver.send(pygame.DROPTEXT, text="no pattern")
    driver.settle()
    driver.tap("dismiss")
    assert not driver.texts


def test_a_control_gives_its_hint():
    driver = play_on()
    driver.hover(driver.find("step").reach.center)
    driver.frame(1)
    assert "Step · S" in driver.texts


def test_no_audio_device_is_no_error_and_no_noise(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.connect()
    driver = play("trio-line", speaker=speaker)
    driver.click("step")
    assert (driver.world.generation, pygame.mixer.get_init(), capfd.readouterr().err) == (1, None, "")


def test_steps_and_buttons_sound_until_muted():
    heard = []
    driver = play("trio-line", speaker=SimpleNamespace(play=lambda name, _: heard.append(name)))
    driver.click("step")
    driver.keys("s m r s")
    assert heard == ["button", "swallow", "release"]
