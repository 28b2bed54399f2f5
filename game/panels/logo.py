from game.render.lens import Box
from game.ui.page import Page
from game.ui.widgets import Text


def add_logo(page: Page, box: Box, most: float = 48) -> None:
    words = {"POCKET": "violet", " & ": "life", "PIVOT": "amber"}
    size = page.pixel_size(most, "".join(words), box[2])
    x = box[0] + (box[2] - size * len("".join(words))) // 2
    for word, color in words.items():
        page.add(
            Text,
            (x, box[1], size * len(word), box[3]),
            text=word,
            size=size,
            color=color,
            face="pixel",
            glow=True,
        )
        x += size * len(word)
