"""What surrounds the screens: navigation, settings, saving and loading."""
