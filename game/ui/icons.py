"""Line icons on a 24-unit grid."""

from game.ui.geometry import Box

VIEW = Box(0, 0, 24, 24)

_LINES = {
    "home": "M3.5 11.5 12 4l8.5 7.5M6 10v10h4.2v-5.5h3.6V20H18V10",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "down": "M6 9.5l6 6 6-6",
    "up": "M6 14.5l6-6 6 6",
    "bin": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
    "folder": "M3 19V5h6l2.5 3H21v11z",
    "table": "M4 5h16v14H4zM4 10h16M10 5v14",
    "lesson": "M12 6c-2-1.6-5-2-9-2v14c4 0 7 .4 9 2 2-1.6 5-2 9-2V4c-4 0-7 .4-9 2v14",
    "undo": "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
    "redo": "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
    "flip": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "flag": "M6 21V4h13l-3 4.5 3 4.5H6",
    "plus": "M12 5v14M5 12h14",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "M5 12.5l5 5 9-11",
    "reset": "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14.5",
    "save": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M4 16v4h16v-4",
    "help": "M8.2 8.5a3.9 3.9 0 1 1 6 3.3C12.8 12.7 12 13.3 12 15M12 19.3v.2",
    "settings": "M4 7h16M4 17h16M9 4v6M15 14v6",
    "fullscreen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
}
_SOLIDS = {
    "play": "M8 5.5v13L18.5 12z",
    "pause": "M7 5.5h2.5v13H7zM14.5 5.5H17v13h-2.5z",
}


def icon(name: str, colour: str) -> str:
    path, fill = (_SOLIDS[name], colour) if name in _SOLIDS else (_LINES[name], "none")
    return (
        f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="2.3" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
