"""An elf's page on a phone."""
