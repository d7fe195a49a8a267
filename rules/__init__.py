"""The games that come with Bosque, one folder each."""
