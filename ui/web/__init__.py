"""The server for the players' phones, and its page. Nothing here needs Qt."""
