"""The player's own stamps: a pattern file for each."""

from collections.abc import Callable
from pathlib import Path

from engine import BadInput, Piece
from engine.errors import blaming
from engine.formats.files import replacing
from engine.formats.pattern import Pattern
from engine.formats.sources import read_source
from engine.rules import Rules
from game.jobs import Jobs
from game.storage import library
from game.storage.home import home
from game.storage.names import write_new


def stamps_folder() -> Path:
    return home() / "stamps"


class OwnStamps:
    """The stamps in the player's folder, which are read in the background when first asked for."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._pieces: dict[Path, Piece] | None = None
        self.unreadable: list[str] = []  # what is wrong with each such file

    @property
    def pieces(self) -> dict[Path, Piece]:
        if self._pieces is None:
            self._pieces = {}
            if paths := sorted(stamps_folder().glob("[!.]*")):
                self._jobs.start(lambda: self._read(paths), self._pieces.update)
        return self._pieces

    def _read(self, paths: list[Path]) -> dict[Path, Piece]:
        pieces = {}
        for path in paths:
            try:
                found = read_source(path)
                with blaming(path.name):
                    piece = Piece.from_opening(found.opening() if isinstance(found, Pattern) else found)
                    if not piece.population:
                        raise BadInput("it has no cells")
                pieces[path] = piece.trimmed()
            except BadInput as error:
                self.unreadable.append(str(error).replace(str(path), path.name))
        return pieces

    def keep(self, piece: Piece, rules: Rules, then: Callable[[Path], None]) -> None:
        pieces = self.pieces

        def write(path: Path) -> None:
            with replacing(path) as file:
                file.write(piece.text(rules).encode())

        def written(path: Path) -> None:
            pieces[path] = piece
            then(path)

        title = f"stamp {piece.width}x{piece.height}"
        self._jobs.write(lambda: write_new(stamps_folder(), title, ".rle", write), written)

    def discard(self, path: Path) -> None:
        library.move(path, library.trash_folder())
        del self.pieces[path]
