"""Painting on a world that runs on."""

import pygame

from game.board.wet import WetInk
from tests.driver import play_on


def running(automaton="life", rules=None, **ink):
    player = play_on(automaton, rules=rules)
    player.board.painter.wet, player.board.playback.clock.running = WetInk(**ink), True
    return player


def hold_a_line(player):
    player.finger(pygame.FINGERDOWN, player.place((5, 9)))
    player.finger(pygame.FINGERMOTION, player.place((24, 9)))
    return {(x, 9) for x in range(5, 25)}


def test_a_held_line_stays_whole_while_the_world_runs_and_is_eaten_from_both_ends_once_dry():
    player = running("pocket", {"life": "B/S012"}, seconds=1)
    line = hold_a_line(player)
    player.wait(0.8, 0.05)
    assert player.world.generation >= 9 and player.cells == line
    player.wait(0.4, 0.05)
    assert {(14, 9), (15, 9)} <= player.cells and not {(5, 9), (24, 9)} & player.cells


def test_ink_that_dries_at_once_is_painted_once():
    player = running(rules={"life": "B/S"})
    line = hold_a_line(player)
    player.frame(0)
    assert player.cells == line
    player.wait(0.3, 0.05)
    assert player.world.generation and not player.cells


def test_a_stroke_is_finished_once_when_it_lifts_or_rests_as_a_tap():
    ends = []
    player = running(seconds=1, finish=lambda world, kit, trace, is_tap: ends.append((trace[-1], is_tap)))
    player.touch([player.place((9, 9))])
    player.touch([player.place((3, 3)), player.place((20, 3))])
    player.finger(pygame.FINGERDOWN, player.place((5, 20)))
    player.wait(1, 0.1)
    assert ends == [((9, 9), True), ((20, 3), False), ((5, 20), True)]
    player.finger(pygame.FINGERUP, player.place((5, 20)))
    assert len(ends) == 3
