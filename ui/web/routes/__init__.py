"""What each request does. It runs on the server's thread, and leaves the game to the table's."""
