"""Private. SimulacreS Alternative."""
