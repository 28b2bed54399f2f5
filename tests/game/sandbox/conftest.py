import pygame
import pytest


@pytest.fixture(autouse=True)
def empty_clipboard():
    pygame.display.init()
    pygame.scrap.put_text("")
