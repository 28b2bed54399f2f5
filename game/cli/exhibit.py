from argparse import Namespace
from pathlib import Path

from game.app.supervisor import Supervisor, start_log
from game.cli.exhibit_process import run_exhibit


def main(options: Namespace) -> None:
    """The supervisor imports the engine only to complain, so that a restart has the machine to itself."""
    if options.check:
        problem = _check(options.playlist)
    else:
        start_log()
        problem = Supervisor(run_exhibit, options).run()
    if problem:
        from engine import BadInput

        raise BadInput(problem)


def _check(path: str | None) -> str | None:
    from engine.wording import counted
    from game.modes.exhibit.playlist import read_playlist

    playlist = read_playlist(Path(path) if path else "exhibit")
    faults = playlist.faults + playlist.scene_faults
    if not faults:
        seconds = sum(scene.entry.seconds for scene in playlist.scenes)
        scenes = counted(len(playlist.scenes), "good scene")
        print(f"{path or 'Built-in playlist'}: {scenes}, up to {seconds:g} s a lap")
    return "\n".join(faults)
