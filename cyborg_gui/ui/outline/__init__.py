"""The page on which a drafted mission is read, kept and rerolled."""
