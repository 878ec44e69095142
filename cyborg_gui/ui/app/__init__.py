"""Private. The main window: its menus, its rail, and opening campaigns."""
