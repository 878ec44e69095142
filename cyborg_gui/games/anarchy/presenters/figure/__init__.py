"""What the panels of one figure show and do, on a sheet, in the bestiary or in a fight."""
