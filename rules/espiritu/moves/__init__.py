"""One module for each thing that can be done in a scene. `registry` finds them."""
