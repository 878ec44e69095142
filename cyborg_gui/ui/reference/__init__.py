"""Private. The tables of the book, the dice tray and the rulings."""
