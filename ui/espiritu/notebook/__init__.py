"""The notebook in the window: its list, reading a page, and writing one."""
