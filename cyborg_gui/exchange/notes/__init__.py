"""The GM's writing as files: Markdown, Word, folders and zips."""
