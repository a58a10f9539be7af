"""The widget kit that every screen draws with. It knows no algorithm."""
