"""The geometry behind each edit, and the generator of whole maps."""
