"""The sentences of Pocket Life that random fields seldom reach. The reference checks every step."""

import pytest

from tests.engine.drawings import ARROWS, add, arrows, evidence, hosts, marked, pockets, timer
from tests.worlds import squares


@pytest.mark.parametrize(
    ("heading", "taken"), [("↑", "→↓←↑"), ("↗", "→↓←↑"), ("→", "↓←↑→"), ("↙", "←↑→↓"), ("↖", "↑→↓←")]
)
def test_intake_goes_clockwise_from_the_heading(heading, taken):
    twins = hosts(f"↑.→ .{heading}. ←.↓")
    assert [pocket for _, pocket in evidence(twins, 1, 1).intake] == [0, 1, 2, 3]
    twins.step()
    assert pockets(twins, 1, 1) == taken


def test_a_mutual_pair_stays():
    twins = hosts("→←")
    assert evidence(twins, 0, 0).proposal.outcome == "mutual pair"
    twins.step(3)
    assert arrows(twins) == marked("→←")


def test_fresh_intake_waits_one_step():
    twins = hosts("... →↑←")
    assert evidence(twins, 1, 1).release.outcome == "only fresh intake"
    twins.step()
    assert arrows(twins) == marked("... .↑.")
    assert evidence(twins, 1, 1).release.outcome == "released"
    twins.step()
    assert arrows(twins) == marked(".←. .↑.")
    assert pockets(twins, 1, 1) == ".→"


def test_intake_fills_gaps_and_release_passes_over_it():
    twins = hosts("... →↑←", {(1, 1): ".↓.↘"})
    assert evidence(twins, 1, 1).release.pocket == 1
    twins.step()
    assert arrows(twins) == marked(".↓. .↑.")
    assert pockets(twins, 1, 1) == "←.→↘"


def test_a_host_with_one_empty_pocket_leaves_the_second_proposer_standing():
    twins = hosts("... →↑←", {(1, 1): "↓↓↓.↓↓↓↓"})
    assert evidence(twins, 2, 1).proposal.outcome == "swallowed"
    assert evidence(twins, 0, 1).proposal.outcome == "host full"
    twins.step()
    assert arrows(twins) == marked(".↓. →↑.")
    assert pockets(twins, 1, 1) == ".↓↓←↓↓↓↓"


def test_a_refused_proposer_blocks_its_full_host():
    twins = hosts("↑→↓", {(1, 0): "↖" * 8})
    assert evidence(twins, 1, 0).release.outcome == "square taken"
    twins.step(3)
    assert arrows(twins) == marked("↑→↓")
    assert pockets(twins, 1, 0) == "↖" * 8


def test_a_refused_proposer_releases_like_any_host():
    twins = hosts("↓→↑", {(1, 0): "↖" * 8, (0, 0): "↙"})
    twins.step()
    assert arrows(twins) == marked("↓→↑ ↙..")


@pytest.mark.parametrize("drawing", ["→.←", "↘.↙ ... .↑.", "↘.↙ ... ↗.↖"])
def test_in_a_tie_all_fail_and_none_is_immune(drawing):
    twins = hosts(drawing, dict.fromkeys(marked(drawing), "↓"))
    release = evidence(twins, 0, 0).release
    assert (release.outcome, {(0, 0), *release.rivals}) == ("tied", set(marked(drawing)))
    assert set(evidence(twins, *release.target).claimed_by) == set(marked(drawing))
    twins.step()
    assert arrows(twins) == marked(drawing)
    twins.change(life="B/S")
    twins.step()
    assert not twins.world.population


def test_an_empty_or_freshly_filled_host_ties_with_nobody():
    twins = hosts("..↑ →.← ..↓", {(0, 1): "↙"})
    assert evidence(twins, 0, 1).release.outcome == "released"
    twins.step()
    assert arrows(twins) == marked("... →↙←")
    assert evidence(hosts("→"), 0, 0).release.outcome == "nothing stored"


def test_release_into_the_square_of_the_cell_just_swallowed():
    twins = hosts("↑→↓", {(1, 0): "↙"})
    twins.step()
    assert arrows(twins) == marked(".→↙")
    assert pockets(twins, 1, 0) == ".↓↑"


def test_a_swallowed_carrier_keeps_its_tree_when_a_child_takes_its_square():
    twins = hosts("↑→↓", {(1, 0): "↙", (2, 0): ".↖"})
    twins.step()
    assert pockets(twins, 2, 0) == ""
    assert twins.world.pockets(1, 0)[1].pockets[1].heading == ARROWS.index("↖")


def test_release_into_the_square_of_a_host_that_just_died():
    twins = hosts("..↑ →↓. ..↑", {(0, 1): "↙", (1, 1): "↖↖"}, life="B/S1")
    twins.step()
    assert arrows(twins) == marked("..↑ →↙. ..↑")
    assert twins.world.stored == 0


def test_release_into_a_square_whose_last_cell_still_waits_to_be_filed():
    twins = hosts("↖→↘", {(2, 0): "↙↗"})
    twins.step()
    assert squares(twins.world.plane("unfiled")) == {(1, 0)}
    twins.step()  # the swallowed carrier comes back to the square on which its details lay
    assert (arrows(twins), pockets(twins, 2, 0)) == (marked(".→↘"), "↙↗")


def test_a_newborn_inherits_nothing_from_a_cell_that_waits_to_be_filed():
    twins = hosts("↖↓↘", {(2, 0): "↙↗"})
    twins.step()
    twins.change(life="B1/S0")
    twins.step()
    assert (2, 0) in twins.cells and pockets(twins, 2, 0) == ""
    assert twins.world.stored == 4


@pytest.mark.parametrize(("edges", "outcome"), [("bounded", "edge"), ("toroidal", "released")])
@pytest.mark.parametrize(("arrow", "beyond"), [("↖", (11, 11)), ("↑", (0, 11)), ("↙", (11, 1))])
def test_release_over_the_edge(edges, outcome, arrow, beyond):
    twins = hosts(arrow, {(0, 0): "→"}, edges=edges)
    assert evidence(twins, 0, 0).release.outcome == outcome
    twins.step()
    assert arrows(twins) == {(0, 0): arrow} | ({beyond: "→"} if edges == "toroidal" else {})


@pytest.mark.parametrize("immunity", [True, False])
def test_immunity_lasts_one_update_and_its_switch_acts_at_once(immunity):
    twins = hosts("→", {(0, 0): "↓"}, immunity=not immunity)
    twins.step()
    twins.change(life="B/S", immunity=immunity)
    assert evidence(twins, 0, 0).saved == immunity
    twins.step()
    assert arrows(twins) == marked("→" if immunity else "")
    twins.step()
    assert not twins.world.population


def test_a_host_dies_with_all_it_holds():
    twins = hosts("→", {(0, 0): "↓↓↓"}, life="B/S")
    twins.step()
    assert (twins.world.population, twins.world.stored) == (0, 0)


@pytest.mark.parametrize("turns", [0, 1, 2, 255])
def test_a_child_is_neutral_for_exactly_its_turns(turns):
    twins = hosts("→", {(0, 0): "↓"}, size=(8, 8), neutral_turns=turns)
    twins.step()
    assert squares(twins.world.marks()["deployed"]) == {(1, 0)}
    twins.change(neutral_turns=9)
    for left in range(turns, 0, -1):
        assert (timer(twins, 1, 0), evidence(twins, 0, 1).left_out) == (left, ((1, 0),))
        twins.step()
    assert (timer(twins, 1, 0), evidence(twins, 0, 1).left_out) == (0, ())


@pytest.mark.parametrize("turns", [0, 3])
def test_release_resets_a_running_timer(turns):
    twins = hosts("→", {(0, 0): "↓"}, neutral_turns=200)
    twins.step()
    add(twins, "↑", (11, 0))
    twins.step()
    assert twins.world.copy().pockets(0, 0)[0].timer == 199
    twins.change(neutral_turns=turns)
    twins.step()
    assert timer(twins, 1, 0) == turns


def test_timers_run_inside_pockets_at_any_depth():
    twins = hosts("→", {(0, 0): "↓"}, neutral_turns=6)
    twins.step()
    twins.erase({(0, 0)})
    add(twins, "→↑", (2, 0))
    twins.step()
    add(twins, "↑ ↓", (2, 1))  # the new middle cell takes the host, child and all
    twins.erase({(3, 0)})
    add(twins, "↑", (2, 2))
    twins.step()
    add(twins, "↑↑ ↑↑", (2, 0))  # a block, in which nothing can get out
    for left in (4, 3, 2, 1, 0, 0):
        host = twins.world.copy().pockets(2, 1)[0]
        assert [cell.timer for cell in host.pockets if cell] == [0, left]
        twins.step()


def bonded_pair():
    twins = hosts(".→", {(1, 0): "↓"}, neutral_for_everyone=True)
    twins.step()
    twins.change(neutral_for_everyone=False)
    return twins


def test_only_the_parent_leaves_its_child_out():
    twins = bonded_pair()
    add(twins, "↑", (2, 1))
    assert evidence(twins, 1, 0).left_out == ((2, 0),)
    assert evidence(twins, 2, 1).count == evidence(twins, 1, 1).count - 1 == 2
    twins.change(neutral=False)
    assert evidence(twins, 1, 0).left_out == ()


def test_the_bond_decides_who_lives():
    twins = bonded_pair()
    twins.change(life="B/S0", immunity=False)
    twins.step()
    assert arrows(twins) == marked(".→")


@pytest.mark.parametrize("square", [(1, 0), (2, 0)])
def test_erasing_either_ends_the_bond(square):
    twins = bonded_pair()
    twins.erase({square})
    add(twins, "→", square)
    assert evidence(twins, 1, 0).left_out == ()
    twins.step()


def test_a_newborn_on_the_parents_square_has_no_bond():
    twins = bonded_pair()
    twins.change(life="B/S1", immunity=False)
    twins.step()
    assert twins.cells == {(2, 0)}
    twins.change(life="B1/S0")
    twins.step()
    assert timer(twins, 2, 0) and evidence(twins, 1, 0).left_out == ()


def test_the_bond_does_not_pass_to_another_hosts_child_on_the_same_square():
    twins = hosts("→...", {(0, 0): "↓"}, neutral_for_everyone=False)
    twins.step()
    twins.erase({(1, 0)})
    add(twins, "↑ ← ↓", (2, 11))
    twins.step(2)
    assert timer(twins, 1, 0) == 7
    assert (evidence(twins, 0, 0).left_out, evidence(twins, 2, 0).left_out) == ((), ((1, 0),))


def test_swallowing_the_parent_ends_the_bond_though_it_comes_back_to_its_square():
    twins = hosts(".→", {(1, 0): "←"}, neutral_for_everyone=False)
    twins.step()
    add(twins, "↑", (3, 0))
    twins.step(2)
    assert (arrows(twins), timer(twins, 2, 0)) == (marked(".→←"), 5)
    assert (evidence(twins, 1, 0).left_out, evidence(twins, 2, 0).left_out) == ((), ((1, 0),))


def test_painting_over_a_cell_leaves_it_and_erasing_empties_it():
    twins = hosts("→↑ ↑↑", {(0, 0): "↓↓"})
    add(twins, "←")
    assert (arrows(twins)[0, 0], pockets(twins, 0, 0)) == ("→", "↓↓")
    twins.erase({(0, 0)})
    add(twins, "←")
    assert (arrows(twins)[0, 0], twins.world.stored) == ("←", 0)
