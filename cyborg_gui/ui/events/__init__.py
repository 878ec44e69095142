"""The events that are coming, beside a fight or a scene."""
