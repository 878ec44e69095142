"""Private. This game's records from outside: their checks, and their spreadsheet columns."""
