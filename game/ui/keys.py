"""Names for key presses: "a", "?", "right", "ctrl+z"."""

import sys

import pygame

NAMED = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_F1: "?",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
# With text input off, SDL reports the unshifted character.
_SAME_KEY = {"/": "?", "=": "+"}
_SHOWN = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "-": "−",
    "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
}


def name_of(event: pygame.Event) -> str:
    printable = chr(event.key) if 32 < event.key < 127 else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
        return f"ctrl+{shift}{NAMED.get(event.key, printable)}"
    if event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return "shift+tab"
    name: str = NAMED.get(event.key) or event.unicode.lower() or printable
    return _SAME_KEY.get(name, name)


def shown(name: str) -> str:
    parts = name.split("+") if len(name) > 1 else [name]
    return "+".join(_SHOWN.get(part, part.capitalize()) for part in parts)
