"""The file formats of spreadsheets, which know nothing of games: bytes to pages, lines to bytes."""
