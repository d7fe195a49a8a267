"""A sheet as people write one: on a forum, in a wiki or in a file of notes."""
