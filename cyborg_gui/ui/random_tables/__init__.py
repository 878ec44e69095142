"""The random tables of the Rules screen: their list, the page of one, and its editor."""
