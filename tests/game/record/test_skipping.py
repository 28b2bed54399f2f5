"""Skipping generations must not hide a cycle."""

from itertools import pairwise

import numpy as np
import pytest

from engine import Opening
from game.board.budget import Budget
from game.board.clock import step_within_frame
from game.record.takes import OpeningTake, ReplayTake
from tests.driver import play_on
from tests.game.cli.commands import pattern
from tests.game.record.films import by_pillow, record

EMPTY = Opening("life", width=8, height=8)


def generations_in(take):
    return [shot.snapshot.moment.world.generation for shot in take.shots()]


def longest_standstill(generations):
    """In frames, of a cycle of any period up to 60."""
    moves = (np.flatnonzero([1, *np.diff(generations) % period, 1]) for period in range(2, 61))
    return max(np.diff(frames).max() for frames in moves)


@pytest.mark.parametrize("speed", [100, 200, 1000])
@pytest.mark.parametrize("options", ["--generations 200", "--generations 2", "--generations 5", "--loop"])
def test_a_recorded_blinker_blinks(tmp_path, speed, options):
    frames, delays = by_pillow(
        record(tmp_path, pattern(tmp_path, "3o!"), f"{options} --speed {speed} --scale 1")[0]
    )
    assert len({frame.tobytes() for frame in frames}) == 2
    assert max(delays) <= 40


@pytest.mark.parametrize("speed", [51, 75, 100, 150, 250, 300, 1000, 1500, 10_500])
def test_no_period_stands_still_in_a_recording_and_it_keeps_time(speed):
    shown = generations_in(OpeningTake(EMPTY, 2 * speed, speed))
    assert longest_standstill(shown) <= 2
    assert np.abs(shown - np.arange(100) * speed / 50)[2:].max() < 10


@pytest.mark.parametrize("period", [4, 6, 12, 30])
def test_a_short_cycle_moves_within_a_longer_loop(period):
    for frames in range(2, period):
        shown = generations_in(OpeningTake(EMPTY, period, 50 * period / frames, is_loop=True))
        assert all(len({n % part for n in shown}) > 1 for part in range(2, period + 1) if period % part == 0)


@pytest.mark.parametrize("rate", [30, 60, 144])
@pytest.mark.parametrize("speed", [60, 120, 180, 360])
def test_no_period_stands_still_on_screen_or_in_what_just_happened(speed, rate):
    player, shown = play_on(rle="3o!", side=8, size=(480, 360)), []
    player.board.playback.clock.speed = speed
    player.key_down("p")
    for _ in range(rate):
        player.app.update(1 / rate)
        shown.append(player.world.generation)
    assert longest_standstill(sorted(set(shown))) <= 2
    filmed = generations_in(ReplayTake(player.board.playback.replay_log.last(0.9), EMPTY))
    assert longest_standstill(filmed) <= 3  # one more where the replay log takes a new checkpoint


def test_nor_when_each_frame_has_time_for_just_two_generations():
    shown = [0, 1]

    def slow_step(generations):
        shown[-1] += generations

    for _ in range(12):
        shown.append(shown[-1])
        step_within_frame(slow_step, 1000, shown[-2] - shown[-3], Budget(timer=lambda: 0.0027 * shown[-1]))
    assert all(a % 2 or b % 2 for a, b in pairwise(np.diff(shown)))
