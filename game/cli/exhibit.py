from argparse import Namespace
from functools import partial
from pathlib import Path

from game.app.supervisor import Supervisor, start_log, watch_process
from game.cli.exhibit_process import run_exhibit
from game.signals import on_stop


def main(options: Namespace) -> None:
    """The supervisor imports the engine only to complain, so that a restart has the machine to itself."""
    if options.export is not None:
        problem = _export(options)
    elif options.check:
        problem = _check(options.playlist)
    else:
        start_log()
        supervisor = Supervisor(partial(watch_process, run_exhibit, options))
        on_stop(supervisor.stop)
        problem = supervisor.run()
    if problem:
        from engine import BadInput

        raise BadInput(problem)


def _export(options: Namespace) -> str | None:
    from game.modes.exhibit.export import export_show

    if options.playlist or options.check:
        return "--export writes the built-in show, and takes neither a playlist nor --check"
    show, *words = export_show(Path(options.export))
    print(f"Wrote {show} and {', '.join(map(str, words))}")
    return None


def _check(path: str | None) -> str | None:
    from engine.wording import counted
    from game.modes.exhibit.playlist import read_playlist
    from game.modes.exhibit.proofreading import blemishes

    playlist, name = read_playlist(Path(path) if path else "exhibit"), path or "Built-in playlist"
    faults = [*playlist.faults, *playlist.scene_faults, *(f"{name}: {each}" for each in blemishes(playlist))]
    if not faults:
        seconds = sum(scene.entry.seconds for scene in playlist.scenes)
        print(f"{name}: {counted(len(playlist.scenes), 'good scene')}, up to {seconds:g} s a lap")
    return "\n".join(faults)
