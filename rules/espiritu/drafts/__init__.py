"""A move that is being put together, and the choices that several moves share."""
