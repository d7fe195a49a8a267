"""Reading an old campaign: what each scene held, and who was who. The folder above rewrites it."""
