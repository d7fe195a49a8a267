"""A fighter's sheet: skills, gear, stunts and how an elf is made."""
