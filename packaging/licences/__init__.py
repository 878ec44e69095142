"""The licence texts of all that a bundle contains."""
