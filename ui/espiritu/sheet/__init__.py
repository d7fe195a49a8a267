"""A fighter's sheet. Every change is made, and saved, as soon as it is typed."""
