"""Private. The reportlab kit: fonts, safe text, boxes and page flow."""
