"""The rules of the ground, which are all Bosque's own: hazards, falls, props and clocks."""
