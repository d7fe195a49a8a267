"""All that Bosque knows of how earlier releases stored a campaign."""
