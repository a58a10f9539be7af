"""The system's clipboard, which on Windows is out of reach while another program has it open."""

import pygame


def copy(text: str) -> bool:
    """Whether it was copied."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
