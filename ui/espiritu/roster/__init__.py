"""Left of the map: the turn order, and adding fighters."""
