"""`play --versus` in the real window."""

from tests.game.cli.commands import finish, launch, pattern
from tests.xvfb import Desktop, until

CYAN, GOLD = (61, 224, 255), (255, 210, 63)


def test_two_sources_open_side_by_side(need, home, tmp_path):
    home.mkdir()
    (home / "settings.toml").write_text("glow = false")
    blinker = pattern(tmp_path, "3o!")
    with Desktop(need, (1024, 600)) as desktop:

        def lit():
            boards = desktop.pixels()[100:350]
            return (boards[:, :350] == CYAN).all(axis=2).sum(), (boards[:, 370:700] == GOLD).all(axis=2).sum()

        desktop.launch("play", blinker, "--versus", "B/S012", "--window", "1024x600")
        until(lambda: lit()[0], "the frame of side A")
        before = lit()
        desktop.xdotool("key", "s")
        until(
            lambda: all(now > then + 300 for now, then in zip(lit(), before, strict=True)),
            "the difference",
            30,
        )


def test_a_second_source_that_is_missing_is_named_even_without_a_display():
    assert "nothing" in finish(launch("play", "life", "--versus", "nothing"), status=2).err
