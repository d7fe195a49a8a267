"""The steps in which a player makes an elf, or fills the blanks of one who is in play."""
