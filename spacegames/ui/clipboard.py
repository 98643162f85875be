"""The system clipboard, which may be missing or hold something that is not text."""

from contextlib import suppress

import pygame


def put(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
