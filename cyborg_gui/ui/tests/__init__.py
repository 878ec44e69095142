"""Private. The screen on which figures take tests."""
