from contextlib import suppress

import pygame


class Clipboard:
    """The system's clipboard; where there is none, copy and paste still work within the game."""

    def __init__(self) -> None:
        self._text = ""

    def put(self, text: str) -> None:
        self._text = text
        with suppress(pygame.error):
            pygame.scrap.put_text(text)

    def get(self) -> str:
        with suppress(pygame.error, UnicodeError):
            return pygame.scrap.get_text() or self._text
        return self._text
