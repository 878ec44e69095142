"""Private. Records in and out of a campaign: JSON, PDF attachments and spreadsheets."""
