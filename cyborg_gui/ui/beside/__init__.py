"""The panel in which a link opens, beside the screen in view."""
