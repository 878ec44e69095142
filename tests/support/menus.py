"""Reading the menus that presenters describe, with no Qt."""

from cyborg_gui.ui.presenters.menu import Separator


def texts(menu):
    return [item.text for item in menu if not isinstance(item, Separator)]


def item_at(menu, *path):
    """The item with this text, through the submenus named before it."""
    (item,) = [each for each in menu if not isinstance(each, Separator) and each.text == path[0]]
    return item_at(item.items, *path[1:]) if path[1:] else item
