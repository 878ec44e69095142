"""The one chain that brings a stored body from its version of the format to today's."""
