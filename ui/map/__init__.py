"""Drawing and editing a zone map, for any game that has one."""
