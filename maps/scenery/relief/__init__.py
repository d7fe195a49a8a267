"""Height in the picture: cliffs, the zones that lie over others, and the ways up."""
