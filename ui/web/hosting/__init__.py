"""The parts of the host. They run on the thread that owns the table."""
