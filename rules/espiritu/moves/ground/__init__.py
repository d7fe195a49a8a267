"""What can be done with the ground: hazards, falls, props and clocks."""
