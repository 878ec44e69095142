"""Each field of this game's records, declared once."""
