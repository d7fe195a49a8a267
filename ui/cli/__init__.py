"""The command line, which loads Qt only for what draws."""
