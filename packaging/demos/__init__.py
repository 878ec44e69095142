"""The demo campaigns: each game's story, and what plays it."""
