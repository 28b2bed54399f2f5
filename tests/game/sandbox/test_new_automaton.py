"""An automaton that the game has never heard of needs only an entry in the engine's table."""

from typing import Annotated

import pytest
from PIL import Image

import engine
from engine.evidence import Evidence, Phase, life_layers
from engine.rules import Rules, Setting
from engine.world import Mark, World
from game.cli import main
from tests.driver import play_on
from tests.worlds import make, whole_state


class WindRules(Rules, frozen=True, kw_only=True):
    gust: Annotated[int, Setting("Gust", "number", "Squares that the field moves", (0, 1, 2, 3))] = 1


class WindWorld(World[WindRules]):
    automaton = "wind"
    title = "Wind Life"
    tagline = "Life, blown east."
    default_rules = WindRules()
    legend = (Mark("leaving", "About to go", "coral"),)
    phase_names = ("Life", "Wind")
    plane_names = ("field", "lived")

    def _encode(self, rules):
        return None

    def _advance(self, steps):
        for _ in range(steps):
            life = make("life", self.width, self.height, self.edges, life=str(self.rules.life))
            life.paint(self.alive)
            life.step()
            self.plane("lived").words[:] = life.field.words
            self.clear()
            self.paint(life.alive, self.rules.gust, 0)

    def marks(self):
        return {"leaving": self.field - self.forecast().field}

    def explain(self, after, x, y):
        count = sum(self.field[square] for square in self.neighbors(x, y))
        return Evidence(x, y, self.field[x, y], count, after.plane("lived")[x, y], after.field[x, y])

    def phases(self, after):
        lived = after.plane("lived")
        return [Phase(lived, life_layers(self.field, lived)), Phase(after.field, ())]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(engine.AUTOMATA, "wind", WindWorld)


def test_it_is_played_inspected_saved_reopened_and_recorded(home, tmp_path):
    driver = play_on("life", "2o$2o!")
    block = driver.cells
    driver.click("tab", "rules")
    driver.click("automaton", "wind")
    assert {"WIND LIFE", "About to go", "Gust"} <= set(driver.texts)
    driver.click("nudge_setting", "gust", 1)
    driver.keys("s s s shift+s")
    assert driver.cells == {(x + 4, y) for x, y in block}
    assert driver.surface.get_at(driver.place((19, 15)))[0] > 240

    driver.keys("a a i")
    driver.drag((19, 15))
    assert {"3 of 8", "2 WIND"} <= set(driver.texts)
    driver.keys("f2")
    assert "Wind." in driver.texts

    driver.keys("escape ctrl+s")
    driver.type("Gale")
    driver.click("Save this moment")
    moment, path = whole_state(driver.world), home / "openings" / "gale.toml"
    driver.keys("pagedown")
    driver.drop(path)
    assert whole_state(driver.world) == moment

    driver.keys("g")
    assert "perfect loop" in " ".join(driver.texts)
    assert not main(["record", str(path), "-o", str(tmp_path / "gale.gif"), "--generations", "5"])
    assert Image.open(tmp_path / "gale.gif").n_frames == 5
    assert whole_state(engine.load(tmp_path / "gale.gif")) == moment
