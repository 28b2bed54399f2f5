"""Whatever a program passes or sets either works or gets a clear error."""

import numpy as np
import pytest

import engine
from engine.rules import LifeRule
from tests.engine.processes import python
from tests.worlds import whole_state

every_automaton = pytest.mark.parametrize("name", ["life", "pivot", "pocket"])


def soup(name, **overrides):
    return engine.load(name, **{"size": (64, 48), "edges": "toroidal", "soup": 0.3} | overrides)


@every_automaton
@pytest.mark.parametrize("number", [np.uint8, np.int8, np.int32, np.int64, np.uint64, np.float32, float])
def test_any_kind_of_whole_number(name, number):
    def results(n):
        world = soup(name, size=(n(120), n(100)), seed=n(3))
        world.paint([[1, 1, 0], [0, 1, 1]], n(119), n(99), n(7))
        world.erase(np.ones((2, 2)), n(119), n(5))
        world.step(n(100))
        world.step(n(100))
        after = world.forecast()
        rows = [world.explain(after, n(x), n(y)).rows() for x in range(120) for y in (0, 99)]
        return whole_state(world), rows, engine.cycles.find_cycle(world, n(2)), type(world.generation)

    assert results(number) == results(int)


@every_automaton
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        *(
            (f"world.step({bad})", "whole number")
            for bad in ("1.5", "'3'", "None", "np.nan", "np.inf", "[1]")
        ),
        ("world.step(-1)", "cannot step -1"),
        ("world.explain(world.forecast(), 0.5, 0)", "x should be a whole number"),
        ("world.explain(world.forecast(), 64, 0)", "outside the world"),
        ("world.explain(world.forecast(), 0, -1)", "outside the world"),
        *(
            (f"world.explain({bad}, 0, 0)", "forecast")
            for bad in ("world", "None", "engine.load('life', size=99).forecast()")
        ),
        *(
            (f"world.{edit}({bad})", "cells should be")
            for edit in ("paint", "erase")
            for bad in ("'3o!'", "[['o', '.']]", "[1, 0]", "[[1], [1, 0]]", "None", "np.ones((2, 2, 3))")
        ),
        ("engine.Piece(['oo', 'o.'])", "cells should be"),
        ("engine.Piece.cut(world, 0, 0, 1.5, 2)", "width should be"),
        ("engine.Piece([[1]]).paste(world, 0.5)", "x should be"),
        ("world.paint([[1]], 1.5)", "x should be"),
        ("world.paint([[1]], 0, None)", "y should be"),
        *((f"world.paint([[1]], heading={bad})", "heading") for bad in (8, -1, "'N'")),
        ("world.rules.changed(life=None)", "rule"),
        ("world.rules.changed(lfie='B3/S')", "did you mean 'life'"),
        ("setattr(world, 'rules', 'B3/S')", "changed"),
        ("type(world)(8.5, 9)", "width"),
        ("engine.cycles.find_cycle(world, 1.5)", "limit"),
        ("engine.save('a.toml', world)", "world should be"),
        ("engine.save(world, None)", "path should be"),
        ("engine.save(world, 'a\\0.toml')", "not a file's name"),
        ("engine.save(world, 'a.toml', title=5)", "title should be"),
    ],
)
def test_wrong_arguments_leave_the_world_as_it_was(name, call, cause):
    world = soup(name, edges="bounded")
    with pytest.raises(engine.BadInput, match=cause):
        eval(call)
    assert whole_state(world) == whole_state(soup(name, edges="bounded"))


def test_an_open_world_is_not_painted_beyond_what_can_be_saved():
    world = engine.load("life", edges="open", soup=0)
    with pytest.raises(engine.BadInput, match="too far out"):
        world.paint([[1]], 10**30, 0)


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        *(({"size": bad}, "size should be") for bad in ("64x64", (8, 8, 8), (), 64.5)),
        ({"size": 0}, "8 to 8192"),
        ({"size": (64, "a")}, "height should be"),
        ({"seed": 1.5}, "seed should be"),
        ({"soup": "0.3"}, "soup should be"),
        ({"edges": True}, "edges should be"),
        ({"edges": ""}, "edges should be"),
        ({"automaton": 1}, "automaton should be"),
        ({"rule": (3, 23)}, "rule"),
        ({"neutral_turns": 2.5}, "neutral_turns: expected a whole number"),
        ({"neutral_truns": 2}, "did you mean 'neutral_turns'"),
        ({"sede": 2}, "did you mean 'seed'"),
        *(({"source": bad}, "source should be") for bad in (None, 0, b"life", np.ones((3, 3)))),
    ],
)
def test_wrong_ways_to_load(overrides, cause):
    with pytest.raises(engine.BadInput, match=cause):
        engine.load(**{"source": "pocket"} | overrides)


def test_load_takes_one_side_and_any_setting():
    world = engine.load("pocket", size=64, edges="Bounded", neutral_turns=2, life="B3/S0123")
    assert (world.width, world.height, world.edges, world.rules.neutral_turns) == (64, 64, "bounded", 2)
    assert str(world.rules.life) == "B3/S0123"


def test_settings_as_a_program_holds_them():
    pivot, pocket = engine.load("pivot").rules, engine.load("pocket").rules
    for counts in ({1, 2}, (1, 2), range(1, 3), np.arange(1, 3), [np.uint8(1), np.int64(2)]):
        assert pivot.changed(dead_triggers=counts).dead_triggers == {1, 2}
    assert pivot.changed(actions=("CCW",) * 9, life=LifeRule("B2/S")).actions == ("ccw",) * 9
    changed = pocket.changed(neutral_turns=np.int64(2), immunity=np.False_)
    assert changed == pocket.changed(neutral_turns=2, immunity=False)


@every_automaton
def test_nothing_is_set_to_no_effect(name):
    world = soup(name)
    for attribute in "generation edges width height seed automaton alive population rule size soup".split():  # noqa: SIM905
        with pytest.raises(AttributeError, match=f"{attribute} cannot be set"):
            setattr(world, attribute, 1)
    with pytest.raises(AttributeError, match="cannot be set"):
        world.rules.life.birth = frozenset({1})
    assert whole_state(world) == whole_state(soup(name))


def test_repr():
    world = soup("pivot", soup=0)
    world.step(3)
    assert repr(world) == "<Pivot Life, B36/S23, 64 × 48, toroidal: generation 3, population 0>"


def test_cycles_come_with_the_engine():
    assert python("import engine; print(engine.cycles.find_cycle.__name__)").strip() == "find_cycle"


@pytest.mark.parametrize(("name", "edges"), [("pocket", "toroidal"), ("life", "open")])
def test_threads_that_share_a_world(tmp_path, name, edges):
    """In a process of its own, as the fault would be a crash. Each copy is of a whole generation."""
    script = f"""
        import faulthandler, pickle, threading
        from concurrent.futures import ThreadPoolExecutor
        import engine
        from tests.worlds import whole_state

        faulthandler.dump_traceback_later(200, exit=True)
        world = engine.load({name!r}, rule="B3/S0123", size=96, soup=0.1, edges={edges!r})
        twin, done, path = world.copy(), threading.Event(), {str(tmp_path / "a.toml")!r}

        def run():
            while not done.is_set() and world.generation < 2000:
                world.step()

        def look():
            engine.save(world, path)
            list(world.cell_records()), world.field.squares(), world.marks(), repr(world)
            return engine.load(path), world.copy(), pickle.loads(pickle.dumps(world))

        look()
        twin.copy().step()
        with ThreadPoolExecutor(4) as pool:
            runs = [pool.submit(run) for _ in range(2)]
            copies = [copy for _ in range(8) for copy in look()]
            done.set()
            [run.result() for run in runs]
            for copy in sorted(copies, key=lambda copy: copy.generation):
                twin.step(copy.generation - twin.generation)
                assert whole_state(copy) == whole_state(twin)
            edits = [world.step, world.clear, lambda: world.paint(copies[0].alive), world.forecast]
            edits += [lambda: engine.Piece.of(world).paste(world, 9, 9)] * ({name!r} == 'pocket')
            edits += [lambda: world.repeats(twin), lambda: twin.repeats(world)]
            list(pool.map(lambda edit: edit(), edits * 40))
        print(len({{copy.generation for copy in copies}}))
    """
    assert int(python(script)) > 1
