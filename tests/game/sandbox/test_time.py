import itertools
import pickle
import random

import pygame
import pytest

from engine import Opening
from engine.cycles import find_cycle
from game.board.budget import Budget
from game.board.editing import UndoablePlayback
from game.board.rebuilding import rebuilt
from game.board.start import Start
from tests.driver import play, play_on
from tests.worlds import DOT, whole_state

GLIDER = "bo$2bo$3o!"
REEF = {"life": "B3/S0123"}
UNHURRIED = Budget(stepping_seconds=60)  # however busy this machine is, a frame has time for its steps


@pytest.mark.parametrize("frames", [5, 24, 144])
@pytest.mark.parametrize("speed", [1, 12, 250])
def test_speed_does_not_depend_on_the_frame_rate(frames, speed):
    driver = play_on(rle=GLIDER, budget=UNHURRIED)
    driver.board.playback.clock.speed = speed
    driver.key_down("p")
    for _ in range(3 * frames):
        driver.app.update(1 / frames)
    held_back = 2 if speed > frames else 0  # so that skipping hides no cycle
    assert 0 <= 3 * speed - driver.world.generation <= 1 + held_back


def test_catching_up_after_a_stall_is_capped():
    driver = play_on(rle=GLIDER, budget=UNHURRIED)
    driver.key_down("p")
    driver.frame(3600)
    driver.frame(0)
    assert driver.world.generation == 3


def test_a_world_that_cannot_keep_up_takes_one_step_a_frame_and_owes_nothing():
    driver = play_on(rle=GLIDER, budget=Budget(stepping_seconds=0))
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
    assert driver.app.is_still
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
    assert (driver.world.automaton, driver.services.notices.current) == ("pocket", None)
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
def test_the_timeline_agrees_with_a_plain_list(seed, checkpoints):
    dice = random.Random(seed)
    start = Start(Opening("pocket", REEF, 16, 16, seed=seed, soup=0.1))
    budget = checkpoints * 2 * len(pickle.dumps(start.world()))
    ticks = (dice.random() * (dice.random() < 0.4) / 100 for _ in itertools.count())
    timer = itertools.accumulate(ticks).__next__  # so that checkpoints fall at all sorts of places
    playback, model = (
        UndoablePlayback(start, None, Budget(timeline_bytes=budget, timer=timer)),
        Model(start.world()),
    )
    line = playback.timeline
    for _ in range(250):
        action = dice.choice(["step", "step", "seek", "seek", "paint", "rule", "resize", "undo", "redo"])
        if action == "step":
            playback.skip_to(playback.world.generation + dice.randint(1, 9))
            model.go(playback.world.generation)
        elif action == "seek":
            goal = dice.choice([line.earliest, line.latest, dice.randint(line.earliest, line.latest)])
            playback.seek(goal)
            playback.arrive()
            model.go(goal)
        elif action in ("paint", "rule"):
            x, y = dice.randrange(14), dice.randrange(14)

            def change(world, action=action, x=x, y=y):
                if action == "rule":
                    world.rules = world.rules.changed(immunity=not world.rules.immunity)
                else:
                    (world.erase if world.field[x, y] else world.paint)(DOT, x, y)

            with playback.edit() as world:
                change(world)
            model.edit(change)
        elif action == "resize" and playback.world.generation:
            width = 30 - playback.world.width
            playback.open(*rebuilt(playback.start, playback.checkpoint(), width=width), is_edit=True)
            model.edit(lambda world, width=width: world.reshaped(width, 16, "toroidal"))
        elif action in ("undo", "redo") and (model.past if action == "undo" else model.future):
            getattr(playback, action)()
            model.swap(*(model.past, model.future)[:: 1 if action == "undo" else -1])
            del model.worlds[line.latest + 1 :]  # a future whose edits were evicted is given up
        assert whole_state(playback.world) == whole_state(model.worlds[model.now])
        assert (playback.start.opening.width, playback.start.opening.rules) == (
            playback.world.width,
            playback.world.rules,
        )
        assert line.earliest <= playback.world.generation <= line.latest
        assert sum(len(kept.data) for each in line.stretches for kept in each.checkpoints) <= budget
        if checkpoints == 1000:
            assert (line.earliest, line.latest) == (0, len(model.worlds) - 1)


def test_undo_forgets_its_oldest_steps_to_stay_within_its_memory():
    most = 5 * len(pickle.dumps(play_on().world))
    driver = play_on(budget=Budget(undo_bytes=most))
    for x in range(8):
        driver.drag((x, 0))
    past = driver.board.playback.history.past
    assert past and sum(bookmark.nbytes for bookmark in past) <= most
    driver.keys("ctrl+z")
    assert len(driver.cells) == 7


def test_on_a_huge_world_the_timeline_switches_off_with_a_notice():
    driver = play_on(rle=GLIDER, budget=Budget(timeline_bytes=30_000))
    driver.click("tab", "rules")
    driver.keys("s")
    driver.click("ask_size")
    driver.fill_in("600", "600")
    assert "stepping back is off" in driver.services.notices.current.text
    driver.keys("s shift+s")
    assert driver.world.generation == 2
    driver.keys("ctrl+z shift+s")
    assert (driver.world.generation, driver.world.width) == (0, 32)


def run_on(driver, steps):
    for _ in range(steps):
        driver.run(("step",))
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
    while not (cycle := driver.board.playback.cycles.cycle):
        assert driver.world.generation < 2000
        driver.run(("step",))
    later = driver.world.copy()
    assert find_cycle(later, 300).period == cycle.period
    later.step(50 * cycle.period)
    assert (later.alive == driver.world.alive).all()


def test_a_very_slow_world_waits_while_it_is_handled_and_then_goes_on():
    driver = play("pivot", budget=Budget(timer=itertools.count(0, 0.5).__next__))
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
    graph = list(driver.board.playback.populations)
    driver.keys("n ctrl+z")
    assert (list(driver.board.playback.populations), len(graph)) == (graph, 21)
    assert "Period 2" in driver.texts


@pytest.mark.parametrize("automaton", ["life", "pivot", "pocket"])
def test_a_snapshot_stays_as_it_was_and_only_a_held_one_costs_a_copy(automaton):
    driver = play_on(automaton, side=96, soup=0.2, rules=REEF)  # too full for a job to seek a lone ship
    for change in (lambda: driver.keys("s"), lambda: driver.drag((0, 0), (20, 9)), lambda: driver.keys("k")):
        held, before = driver.board.snapshot(), whole_state(driver.world)
        change()
        assert whole_state(held.moment.world) == before != whole_state(driver.world)
    world = driver.world
    driver.keys("s s")
    assert driver.world is world
