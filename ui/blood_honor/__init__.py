"""The screen of Blood & Honor."""
