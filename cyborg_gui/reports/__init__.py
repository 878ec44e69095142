"""Private. What the GM or the players are told of a campaign."""
