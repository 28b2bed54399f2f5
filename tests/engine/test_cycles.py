"""A cycle is claimed only when it is proven."""

import itertools

import pytest

import engine
from engine.cycles import Cycle, CycleWatch, find_cycle
from tests.engine.drawings import drawn, hosts
from tests.reference.common import soup
from tests.worlds import Twins, record

GLIDER = ".o. ..o ooo"


@pytest.mark.parametrize(
    ("automaton", "drawing", "rule", "cycle"),
    [
        ("life", "", "B3/S23", Cycle(0, 1)),
        ("life", "oo o.", "B3/S23", Cycle(1, 1)),
        ("life", "ooo", "B3/S23", Cycle(0, 2)),
        ("life", "", "B0/S", Cycle(0, 2)),
        ("life", GLIDER, "B3/S23", Cycle(0, 48)),
        ("pivot", "...o .... ...o ooo.", "B36/S23", Cycle(0, 12)),
        ("pocket", "oo.. oo.. ..oo ..oo", "B3/S23", Cycle(0, 2)),  # births, but nothing reads a heading
        ("pocket", "→↑←", "B/S012", Cycle(9, 1)),  # the child's timer has to run out
    ],
)
def test_known_cycles(automaton, drawing, rule, cycle):
    world = drawn(automaton, drawing, life=rule).world
    assert find_cycle(world, 60) == cycle
    assert world.generation == 0


def test_a_period_over_the_limit_is_not_found():
    assert find_cycle(drawn("life", GLIDER).world, 47) is None


@pytest.mark.parametrize("strides", [[1], [7], [48], [1, 0, 30, 5, 2]])
def test_a_watch_finds_the_least_period_however_seldom_it_looks(strides):
    world = drawn("life", GLIDER).world
    watch = CycleWatch(world)
    for stride in itertools.islice(itertools.cycle(strides), 600):
        world.step(stride)
        watch.look(world, steps=3)
    assert watch.cycle.period == 48


def history(twins, steps):
    """By the reference, for each generation: the whole state, whether any was born, whether all is calm."""
    born = ate = False
    for _ in range(steps):
        cells = twins.pocket.cells
        state = {
            square: (record(cell), cell.immune, cell.deployed, cell.timer and cell.parent in cells.values())
            for square, cell in cells.items()
        }
        calm = not ate and not any(cell.timer or cell.immune or any(cell.pockets) for cell in cells.values())
        yield state, born, calm
        log = twins.pocket.step()
        born, ate = bool(log.lived - set(state)), any(log.intake.values())


def proven(past, first, last):
    (then, _, _), (now, _, _) = past[first], past[last]
    if then == now and not any(born for _, born, _ in past[first + 1 : last + 1]):
        return True
    return then.keys() == now.keys() and all(calm for _, _, calm in past[first : last + 1])


def first_proven(twins):
    past = list(history(twins, 61))
    stretches = itertools.product(range(31), range(1, 31))
    return next((Cycle(start, n) for start, n in stretches if proven(past, start, start + n)), None)


@pytest.mark.parametrize("rule", ["B/S012", "B3/S012", "B3/S0123", "B3/S23"])
@pytest.mark.parametrize("seed", range(8))
def test_pocket_cycles_are_the_first_that_the_reference_proves(rule, seed):
    twins = Twins("pocket", 9, 8, seed=seed, life=rule, neutral_turns=2)
    twins.paint(soup(twins.board, 0.15, seed))
    assert find_cycle(twins.world, 30) == first_proven(twins)


def test_early_births_do_not_delay_the_start():
    twins = Twins("pocket", 8, 8, "bounded", 1, life="B3/S0134", neutral_turns=0)
    twins.paint(soup(twins.board, 0.15, 1))
    cycle = first_proven(twins)
    assert cycle.start < cycle.period
    assert find_cycle(twins.world, 30) == cycle


def test_every_claim_between_two_generations_is_one_that_the_reference_proves():
    claims = 0
    for seed in range(50):
        twins = Twins("pocket", 8, 8, seed=seed, life="B2/S0", neutral_turns=0)
        twins.paint(soup(twins.board, 0.05, seed))
        worlds = [twins.world]
        for _ in range(12):
            worlds.append(worlds[-1].forecast())
        past = list(history(twins, 13))
        for first, last in itertools.combinations(range(13), 2):
            claims += (claimed := worlds[last].repeats(worlds[first]))
            assert claimed == proven(past, first, last), (seed, first, last)
    assert claims


def test_a_chance_repeat_is_not_claimed():
    # One cell is born every other step, in the row of a full host, whose proposers never give up.
    drawing = """
        ..oo......
        .ooo...↑→↓
        oo........
    """
    twins = hosts(drawing, {(8, 1): "↑" * 8}, life="B5/S1234")
    repeats = 0
    for _ in range(40):
        earlier = twins.world.copy()
        twins.step(2)
        repeats += list(twins.world.cell_records()) == list(earlier.cell_records())
        assert not twins.world.repeats(earlier)
    assert 0 < repeats < 40


def test_a_boiling_world_has_no_cycle():
    world = engine.load("pocket", size=(32, 32))
    watch = CycleWatch(world)
    for _ in range(100):
        world.step(3)
        assert watch.look(world) is None
