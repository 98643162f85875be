"""The system clipboard, which may be missing or hold something that is not text."""

import pygame


def put(text: str) -> bool:
    """Copy text, and return True if that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def get() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
