"""What a link leads to: its page, the way back, and making what a dead link names."""
