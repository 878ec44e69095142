"""Private. Missions, and what the GM prepares for them."""
