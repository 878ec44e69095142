"""Random tables in files: found in Markdown and spreadsheets, and written to them."""
