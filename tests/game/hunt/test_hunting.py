"""The hunt's screen, and the collection that it keeps."""

import shutil
import time
from pathlib import Path

import pytest

from engine import AUTOMATA
from engine.objects import search_soups, stamps_for
from engine.rule_line import read_rule_line
from game.modes.hunt.mode import Hunt
from game.panels.cards import FindCard
from game.storage.collection import Collection
from game.storage.collection_files import HuntFile, read_collection, write_name
from tests.driver import enter, play_on
from tests.game.exhibit.flashes import on_screen

PIVOT = AUTOMATA["pivot"].default_rules
SAMPLE = Path(__file__).with_name("collection_format_1")


def cards(driver):
    shown = sorted((w for w in driver.widgets if isinstance(w, FindCard)), key=lambda card: card.box[1::-1])
    return {card.caption.title: card for card in shown}


def until(driver, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
        driver.frame(0.4)


def keep(finds, soups=1):
    HuntFile(finds[0].rules).write(finds, {find.code: 1 for find in finds}, soups)


@pytest.fixture
def browsing():
    """A paused hunt over a sandbox, with the known objects in its collection."""
    keep(stamps_for(PIVOT))
    driver = play_on("pivot")
    assert driver.run(("hunt",)) and driver.run(("pause_hunt",))
    driver.settle()
    driver.frame()
    return driver


def test_a_hunt_finds_ships_with_a_fanfare_and_the_next_launch_has_them():
    driver = play_on("pivot")
    driver.click("tab", "rules")
    driver.click("hunt")
    until(driver, lambda: "NEW SHIP!" in driver.texts)
    assert "It exists only because of the pivots." in driver.texts
    driver.frame(1)
    first = next(iter(cards(driver).values()))
    assert first.needs == "needs pivots" and first.caption.is_new
    found = set(driver.mode.expedition.collection.finds)
    driver.keys("escape")
    assert driver.board and all(job.is_cancelled for job in driver.services.jobs.running)
    driver.app.close()
    collection, problems = read_collection(PIVOT)
    assert found <= set(collection.finds) and not problems


@pytest.mark.parametrize(("rule", "verdict"), [("B1/S1", "explodes"), ("B/S", "dies")])
def test_a_hopeless_rule_is_said_to_be_so_and_a_hunt_in_memory_writes_nothing(rule, verdict, home):
    rules = AUTOMATA["life"].default_rules.changed(life=rule)
    driver = enter(lambda services: Hunt(services, rules, is_kept=False), (640, 360))
    until(driver, lambda: any(f"This rule {verdict}" in text for text in driver.texts))
    driver.app.close()
    assert not home.exists()


def test_the_screen_does_not_flash_under_a_rule_that_strobes():
    rules = AUTOMATA["life"].default_rules.changed(life="B0123/S")
    driver = enter(lambda services: Hunt(services, rules, is_kept=False), (480, 270))
    try:
        assert on_screen(driver, 2) <= 3
    finally:
        driver.app.close()


def test_a_name_is_given_kept_and_carried_to_a_stamp(browsing):
    browsing.click("choose_find", "xq2_11e")
    browsing.click("name_find")
    browsing.fill_in("../Ada's <ship>")
    assert "../Ada's <ship>" in cards(browsing) and not cards(browsing)["Churn"].caption.is_new
    assert read_collection(PIVOT)[0].names == {"xq2_11e": "../Ada's <ship>"}
    browsing.click("stamp_find")
    kit = browsing.board.painter.kit
    assert (kit.tool, kit.stamp_name, kit.stamp.population) == ("stamp", "../Ada's <ship>", 5)


def test_a_pad_alone_opens_a_card(browsing):
    browsing.steer_to(browsing.pad, "choose_find", "xp68_6d5x33")
    browsing.pad("a")
    browsing.steer_to(browsing.pad, "open_find")
    browsing.pad("a")
    assert browsing.board.playback.start.opening.title == "Churn" and browsing.world.edges == "open"


def test_the_inspector_opens_on_a_ship_that_has_flown_from_where_it_began(browsing):
    browsing.click("choose_find", "xq2_11e")
    browsing.click("open_find")
    browsing.wait(4)
    browsing.keys("i")
    browsing.wait(8)
    assert "xq2_11e" in browsing.texts
    view = browsing.board.camera.lens.region
    assert all(view.x < x < view.x + view.width for x, _ in browsing.cells)


def test_a_find_of_another_rule_is_stamped_under_its_own(browsing):
    life = AUTOMATA["life"].default_rules
    keep(stamps_for(life))
    browsing.click("show_collections")
    browsing.click("hunt_again", life)
    browsing.keys("p")
    browsing.click("stamp_find")
    assert browsing.world.rules == life and browsing.board.painter.kit.tool == "stamp"


def test_two_copies_add_up_and_a_damaged_file_costs_only_itself(home):
    swift, martin, kestrel, *_ = stamps_for(PIVOT)
    keep([kestrel])
    (damaged,) = home.glob("collection/*/*")
    damaged.write_bytes(broken := damaged.read_bytes()[:-9])
    keep([swift], soups=2)
    keep([swift, martin], soups=3)
    write_name(PIVOT, martin.code, "Two")
    collection, problems = read_collection(PIVOT)
    assert collection.counts == {swift.code: 2, martin.code: 1} and collection.soups == 5
    assert collection.title(martin) == "Two" and len(problems) == 1 and damaged.read_bytes() == broken


def test_finds_come_back_whole_with_their_pockets():
    finds = [*stamps_for(rules := read_rule_line("pocket/B/S012"))]
    keep(finds)
    kept = read_collection(rules)[0].finds
    assert any(find.piece.details for find in finds)
    assert all((kept[f.code].piece, kept[f.code].envelope) == (f.piece, f.envelope) for f in finds)


def test_a_full_collection_drops_the_dullest_that_has_no_name():
    finds = search_soups(PIVOT, 1, [3], growth=False).census.objects
    whole, small = Collection(PIVOT), Collection(PIVOT, most=3)
    whole.add(finds, {}, 1)
    small.names[whole.ranked[-1].code] = "Dull"
    small.add(finds, {}, 1)
    assert small.ranked == [*whole.ranked[:2], whole.ranked[-1]]


def test_a_collection_of_format_1_opens(home):
    shutil.copytree(SAMPLE, home / "collection", copy_function=shutil.copy)  # Wine cannot copy2
    collection, problems = read_collection(PIVOT)
    assert not problems and collection.title(collection.finds["xq2_11e"]) == "Zip"
    assert collection.finds["xp68_6d5x33"].period == 68
    assert {find.kind for find in collection.ranked} >= {"ship", "oscillator", "still", "rake"}
