"""Private. The Qt shell and the widgets that games share."""
