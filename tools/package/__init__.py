"""Builds the downloads, in `dist`: `python3 launch.py package SYSTEM`."""
