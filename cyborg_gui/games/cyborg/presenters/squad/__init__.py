"""Private. What the squad's screen and the debrief show and do."""
