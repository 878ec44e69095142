"""Forecasts, made in other processes so that the window never waits for one."""
