"""The recorder in the game."""

import re
import sys
import time

import numpy as np
import pytest
from msgspec.structs import replace

import engine
from engine.objects import survey
from game.dialogs.recorder import Recorder
from game.record.choices import CHOICES, choices_for, make_plan
from game.record.recorder import record
from tests.driver import play
from tests.game.record.films import by_pillow, flat_picture, lit, without_repeats
from tests.worlds import whole_state
from tests.xvfb import until


def choose(player, **choices):
    player.keys("g")
    for name, value in choices.items():
        while player.services.dialog.choices[name] != value:
            player.services.dialog.change_choice(name, 1)
    player.settle()


def finished(player, home):
    def is_done():
        player.frame(0)
        time.sleep(0.01)
        return not player.services.jobs.are_pending

    until(is_done, "the recording")
    return sorted((home / "pictures").glob("*"))


def planned(player, **choices):
    choices = choices_for(player.board, {}, color_view=True) | choices
    return make_plan(
        player.board, choices, player.services.look.theme, player.services.display.allows_flashing
    )()


def filmed(player, folder, **choices):
    """What the recorder would make, without the wait for another process."""
    plan = planned(player, **choices)
    record(plan.take, plan.options, folder / "a.gif")
    return by_pillow(folder / "a.gif")


def test_g_and_enter_record_from_the_start_without_disturbing_or_overwriting(home):
    (home / "pictures").mkdir(parents=True)
    (home / "pictures/light-speed-ship.gif").write_text("old")
    player = play("ship")
    player.keys("s s s")
    before = whole_state(player.world)
    player.keys("g")
    assert any("a perfect loop of 2 generations, 0.5 s" in text for text in player.texts)
    still = player.pixels
    player.wait(0.4)
    assert not np.array_equal(player.pixels, still)  # the preview plays
    player.settle()
    assert any(re.search(r"about \d+ kB", text) for text in player.texts)
    player.keys("enter")
    assert any(text.startswith("Making the GIF") for text in player.texts)
    new, old = finished(player, home)
    assert (new.name, old.read_text()) == ("light-speed-ship-2.gif", "old")
    assert new.name in player.services.notices.current.text
    assert whole_state(player.world) == before
    assert whole_state(engine.load(new)) == whole_state(engine.load("ship"))
    assert sum(by_pillow(new)[1]) == 500


def test_the_last_seconds_have_the_painting_in_them(tmp_path):
    player = play("life")
    player.keys("p")
    player.wait(3, step=1 / 20)
    seen = []
    for stroke in ([(10, 10), (60, 10)], [(10, 90), (60, 140)]):
        player.drag(*stroke)
        for _ in range(20):
            seen.append(player.world.alive)
            player.frame(1 / 20)
    frames, delays = filmed(player, tmp_path, what="last", seconds=3, style="plain")
    cells = [frame.tobytes() for frame in lit(frames, 4)]
    assert abs(sum(delays) - 3000) <= 20
    assert min(delays) >= 20
    assert [alive.tobytes() in cells for alive in seen] == [True] * 40
    reopened = engine.load(tmp_path / "a.gif")
    assert reopened.generation > 12
    for frame in cells[:8]:  # up to the first edit
        assert reopened.alive.tobytes() == frame
        reopened.step()


def test_a_tape_follows_rewinding_undo_and_another_automaton(tmp_path):
    player = play("ship")
    seen = [flat_picture(player.world)]
    for action in ("s", "s", "shift+s", "delete", "ctrl+z", ("automaton", "pocket"), "s"):
        player.wait(0.2)
        player.keys(action) if isinstance(action, str) else player.run(action)
        player.settle()
        seen.append(flat_picture(player.world))
    player.wait(0.2)
    take, options, _ = planned(player, what="last", style="clean", framing="world")
    record(take, replace(options, scale=1), tmp_path / "a.gif")
    assert np.array_equal(by_pillow(tmp_path / "a.gif")[0], without_repeats(seen))


@pytest.mark.parametrize("speed", [2, 60, 4000])
def test_a_tape_keeps_its_time_at_any_speed_with_motion_and_a_following_camera(tmp_path, speed):
    player = play("ship", size=(640, 480))
    player.board.playback.clock.speed, player.services.display.allows_flashing = speed, True
    player.keys("p")
    player.wait(1.2)
    _, delays = filmed(player, tmp_path, what="last", seconds=1, style="arcade", framing="follow")
    assert min(delays) >= 20
    assert abs(sum(delays) - 1000) <= 20
    assert len(delays) > 5


def test_live_goes_on_until_g_and_quitting_still_yields_the_file(home):
    player = play("life")
    player.keys("s s")
    choose(player, what="live", style="plain")
    player.keys("enter")
    assert "Recording live" in player.texts
    seen = [player.world.alive]
    for _ in range(3):
        player.wait(0.1)
        player.keys("s")
        seen.append(player.world.alive)
    player.keys("g")
    assert not player.services.recordings.is_live
    player.keys("g enter s")  # a second one, which is still live at the end
    farewell = player.app.close()
    files = {engine.load(file).generation: file for file in (home / "pictures").iterdir()}
    assert sorted(files) == [2, 5]
    assert np.array_equal(lit(by_pillow(files[2])[0], 4), seen)
    assert " ".join(notice.text for notice in farewell).count("Saved") == 2


@pytest.mark.parametrize("way_out", ["w", "shift+escape"])
def test_live_ends_with_a_file_when_its_board_is_left(home, way_out):
    player = play("life")
    choose(player, what="live", style="plain")
    player.keys(f"enter s {way_out}")
    assert "Recording live" not in player.texts
    (file,) = finished(player, home)
    assert file.suffix == ".gif"


def test_cancel_leaves_nothing(home):
    player = play("pocket")
    choose(player, seconds=60, style="arcade")
    player.keys("enter")
    player.click("Cancel")
    assert finished(player, home) == []
    assert (player.services.notices.current.text, player.services.notices.current.is_error) == (
        "Recording cancelled.",
        False,
    )


def test_a_failed_launch_is_reported_and_leaves_none_pending(monkeypatch, tmp_path, home):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    player = play("ship")
    player.keys("g enter")
    assert finished(player, home) == []
    assert not player.services.recordings.is_busy
    assert "The recording failed" in player.services.notices.current.text


@pytest.mark.parametrize("keys", ["delete s", "s s", "delete s s"])
@pytest.mark.parametrize("then", ["", "s", "shift+s"])
def test_by_default_it_films_what_the_player_drew(tmp_path, keys, then):
    player = play("ship")
    player.keys(keys)
    player.drag((2, 2), (9, 2))
    drawing = whole_state(player.world)
    player.keys(then)
    filmed(player, tmp_path, seconds=0.5, style="plain", loop="never")
    assert whole_state(engine.load(tmp_path / "a.gif")) == drawing


def test_a_folder_that_cannot_be_made_is_reported(home):
    home.mkdir()
    (home / "pictures").write_text("in the way")
    player = play("ship")
    player.keys("g enter")
    finished(player, home)
    assert player.services.notices.current.is_error
    assert "pictures: file exists" in player.services.notices.current.text


def test_without_ffmpeg_the_choices_stay_open(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    player = play("ship")
    choose(player, suffix=".mp4", what="live")
    player.keys("enter")
    assert isinstance(player.services.dialog, Recorder)
    assert "apt install ffmpeg" in player.services.notices.current.text
    assert not player.services.recordings.is_live


def test_every_choice_gets_a_preview():
    player = play("relay", size=(800, 600))
    player.keys("s a g")
    for what in CHOICES["what"].values:
        assert player.services.dialog.choices["what"] == what
        for name, choice in list(CHOICES.items())[1:]:
            for _ in choice.values:
                player.services.dialog.change_choice(name, 1)
                player.settle()
                assert "Preparing the preview…" not in player.texts
        player.services.dialog.change_choice("what", 1)


def test_the_current_view_and_the_selection_are_framed(tmp_path):
    player = play("life")
    player.keys("z z z")
    player.wait(1)
    assert choices_for(player.board, {}, True)["framing"] == "view"
    columns, rows = (player.board.camera.lens.span(axis) for axis in (0, 1))
    for selection, (ys, xs) in {None: (rows, columns), (5, 9, 32, 20): (range(9, 29), range(5, 37))}.items():
        player.board.painter.selection = selection
        frames, _ = filmed(player, tmp_path, seconds=0.1, style="plain", loop="never")
        assert np.array_equal(lit(frames[0], frames.shape[1] // len(ys)), player.world.alive[np.ix_(ys, xs)])


def test_by_default_it_frames_the_action_and_stays_under_ten_megabytes():
    options = planned(play("pivot")).options
    assert (options.framing, options.max_bytes) == ("action", 10**7)


def test_follow_holds_what_is_selected():
    player = play("fleet")
    sighting = survey(player.world).sightings[-1]
    player.board.painter.selection = sighting.region
    assert planned(player, framing="follow").options.held.object.code == sighting.object.code


def test_a_late_cycle_is_taken_only_when_asked_for():
    player = play("life")
    summaries = [planned(player, loop=when).summary for when in ("soon", "always")]
    assert summaries[0] == "120 generations, 10.0 s"
    assert "a perfect loop" in summaries[1] or "no cycle within 5000" in summaries[1]
