"""The GM's writing. It is stored as typed, and parsed here alone for screens, paper and search."""
