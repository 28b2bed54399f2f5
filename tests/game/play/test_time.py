import pickle
import random

import pygame
import pytest

from engine import Opening
from engine.cycles import find_cycle
from game.play import clock, run, timeline, undo
from game.play.session import Session
from game.play.setup import changed_setup
from game.play.start import Start
from tests.driver import play, play_on
from tests.worlds import DOT, whole_state

GLIDER = "bo$2bo$3o!"
REEF = {"life": "B3/S0123"}


@pytest.fixture
def unhurried(monkeypatch):
    """However busy this machine is, a frame has time for its steps."""
    monkeypatch.setattr(clock, "_STEPPING_TIME", 60)


@pytest.mark.parametrize("frames", [5, 24, 144])
@pytest.mark.parametrize("speed", [1, 12, 250])
def test_speed_does_not_depend_on_the_frame_rate(unhurried, frames, speed):
    driver = play_on(rle=GLIDER)
    driver.game.session.clock.speed = speed
    driver.key_down("p")
    for _ in range(3 * frames):
        driver.machine.update(1 / frames)
    held_back = 2 if speed > frames else 0  # so that skipping hides no cycle
    assert 0 <= 3 * speed - driver.world.generation <= 1 + held_back


def test_catching_up_after_a_stall_is_capped(unhurried):
    driver = play_on(rle=GLIDER)
    driver.key_down("p")
    driver.frame(3600)
    driver.frame(0)
    assert driver.world.generation == 3


def test_a_world_that_cannot_keep_up_takes_one_step_a_frame_and_owes_nothing(monkeypatch):
    monkeypatch.setattr(clock, "_STEPPING_TIME", 0)
    driver = play_on(rle=GLIDER)
    driver.slide("speed", 1)
    driver.key_down("p")
    driver.wait(5 / 60)
    driver.key_down("space")
    driver.wait(5 / 60)
    assert driver.world.generation == 5


@pytest.mark.parametrize("keys", ["s", "i", "a", "f1", "ctrl+s", "z z", "h"])
def test_paused_and_untouched_nothing_is_drawn(keys):
    driver = play("trio-line")
    driver.keys(keys)
    driver.wait(2, 0.25)
    assert driver.machine.is_still
    assert not any(driver.frame(0.1) for _ in range(5))


def test_scrubbing_and_playing_on_meets_the_edits_again():
    driver = play_on("pocket", soup=0.15, rules=REEF)
    first = whole_state(driver.world)
    driver.keys("s s")
    driver.drag((2, 2), (20, 2))
    driver.keys("s k s")
    last = whole_state(driver.world)
    driver.slide("seek", 0.5, 0)
    assert whole_state(driver.world) == first
    driver.keys("s s s s")
    assert whole_state(driver.world) == last


def test_rewinding_past_a_switch_of_automaton_brings_back_its_start():
    driver = play_on("pocket", soup=0.15)
    first = whole_state(driver.world)
    driver.click("tab", "rules")
    driver.keys("s s")
    driver.click("automaton", "pivot")
    driver.keys("shift+s")
    driver.click("toggle_setting", "immunity")
    driver.click("edges", "bounded")
    assert (driver.world.automaton, driver.game.notice) == ("pocket", None)
    driver.keys("ctrl+z ctrl+z r")
    assert whole_state(driver.world) == first


class Model:
    """Every generation's world in a plain list, and whole copies of that list for undo."""

    def __init__(self, world):
        self.worlds, self.now, self.past, self.future = [world.copy()], 0, [], []

    def go(self, generation):
        while len(self.worlds) <= generation:
            self.worlds.append(self.worlds[-1].forecast())
        self.now = generation

    def edit(self, change):
        self.past.append((list(self.worlds), self.now))
        self.future.clear()
        world = self.worlds[self.now].copy()
        self.worlds[self.now :] = [change(world) or world]

    def swap(self, source, other):
        other.append((list(self.worlds), self.now))
        self.worlds, self.now = source.pop()


@pytest.mark.parametrize("checkpoints", [4, 9, 1000])
@pytest.mark.parametrize("seed", range(4))
def test_the_timeline_agrees_with_a_plain_list(monkeypatch, seed, checkpoints):
    dice = random.Random(seed)
    start = Start(Opening("pocket", REEF, 16, 16, seed=seed, soup=0.1))
    budget = checkpoints * 2 * len(pickle.dumps(start.world()))
    monkeypatch.setattr(timeline, "TIMELINE_BYTES", budget)
    monkeypatch.setattr(run, "perf_counter", lambda: 0)
    monkeypatch.setattr(
        run, "step_within_frame", lambda step, most, _: step(min(most, 3)) or dice.random() / 300
    )
    session, model = Session(start), Model(start.world())
    line = session.timeline
    for _ in range(250):
        action = dice.choice(["step", "step", "seek", "seek", "paint", "rule", "resize", "undo", "redo"])
        if action == "step":
            session.skip_to(session.world.generation + dice.randint(1, 9))
            model.go(session.world.generation)
        elif action == "seek":
            goal = dice.choice([line.earliest, line.latest, dice.randint(line.earliest, line.latest)])
            session.seek(goal)
            session.arrive()
            model.go(goal)
        elif action in ("paint", "rule"):
            x, y = dice.randrange(14), dice.randrange(14)

            def change(world, action=action, x=x, y=y):
                if action == "rule":
                    world.rules = world.rules.changed(immunity=not world.rules.immunity)
                else:
                    (world.erase if world.field[x, y] else world.paint)(DOT, x, y)

            with session.edit() as world:
                change(world)
            model.edit(change)
        elif action == "resize" and session.world.generation:
            width = 30 - session.world.width
            session.open(*changed_setup(session.start, session.checkpoint(), width=width), is_edit=True)
            model.edit(lambda world, width=width: world.reshaped(width, 16, "toroidal"))
        elif action in ("undo", "redo") and (model.past if action == "undo" else model.future):
            getattr(session, action)()
            model.swap(*(model.past, model.future)[:: 1 if action == "undo" else -1])
            del model.worlds[line.latest + 1 :]  # a future whose edits were evicted is given up
        assert whole_state(session.world) == whole_state(model.worlds[model.now])
        assert (session.start.about.width, session.start.about.rules) == (
            session.world.width,
            session.world.rules,
        )
        assert line.earliest <= session.world.generation <= line.latest
        assert sum(len(kept.data) for each in line.stretches for kept in each.checkpoints) <= budget
        if checkpoints == 1000:
            assert (line.earliest, line.latest) == (0, len(model.worlds) - 1)


def test_undo_forgets_its_oldest_steps_to_stay_within_its_memory(monkeypatch):
    driver = play_on()
    monkeypatch.setattr(undo, "UNDO_BYTES", 5 * len(pickle.dumps(driver.world)))
    for x in range(8):
        driver.drag((x, 0))
    past = driver.game.session.history.past
    assert past and sum(bookmark.nbytes for bookmark in past) <= undo.UNDO_BYTES
    driver.keys("ctrl+z")
    assert len(driver.cells) == 7


def test_on_a_huge_world_the_timeline_switches_off_with_a_notice(monkeypatch):
    monkeypatch.setattr(timeline, "TIMELINE_BYTES", 30_000)
    driver = play_on(rle=GLIDER)
    driver.click("tab", "rules")
    driver.keys("s")
    driver.click("ask_size")
    driver.fill_in("600", "600")
    assert "stepping back is off" in driver.game.notice.text
    driver.keys("s shift+s")
    assert driver.world.generation == 2
    driver.keys("ctrl+z shift+s")
    assert (driver.world.generation, driver.world.width) == (0, 32)


def run_on(driver, steps):
    for _ in range(steps):
        driver.game.run(("step",))
    driver.frame()


@pytest.mark.parametrize(
    ("rle", "badge"), [("o!", "Died"), ("2o$2o!", "Frozen"), ("3o!", "Period 2"), (GLIDER, "Period 32")]
)
def test_a_badge_names_the_fate_and_goes_with_an_edit(rle, badge):
    driver = play_on(rle=rle, side=8)
    run_on(driver, 120)
    assert badge in driver.texts
    driver.drag((0, 0), (3, 0))
    assert badge not in driver.texts


@pytest.mark.parametrize("seed", range(6))
def test_a_badge_is_always_true(seed):
    driver = play_on("pocket", side=10, soup=0.25, seed=seed, rules={"life": ["B/S012", "B3/S23"][seed % 2]})
    while not (cycle := driver.game.session.fate.cycle):
        assert driver.world.generation < 2000
        driver.game.run(("step",))
    later = driver.world.copy()
    assert find_cycle(later, 300).period == cycle.period
    later.step(50 * cycle.period)
    assert (later.alive == driver.world.alive).all()


def test_a_very_slow_world_waits_while_it_is_handled_and_then_goes_on(monkeypatch):
    monkeypatch.setattr("game.play.run.step_within_frame", lambda step, *_: step(1) or 0.5)
    driver = play("pivot")
    driver.keys("s p")
    for x in range(30):
        driver.send(pygame.MOUSEMOTION, pos=(400 + x, 300))
        driver.frame()
    assert driver.world.generation == 1
    driver.wait(1)
    assert driver.world.generation > 1


def test_undo_brings_back_the_graph_and_the_badge_of_another_world():
    driver = play_on(rle="3o!")
    run_on(driver, 20)
    graph = list(driver.game.session.populations)
    driver.keys("n ctrl+z")
    assert (list(driver.game.session.populations), len(graph)) == (graph, 21)
    assert "Period 2" in driver.texts
