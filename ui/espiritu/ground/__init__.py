"""Hazards, props and clocks in the window."""
