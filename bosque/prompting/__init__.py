"""What someone is asked, and what their reply does."""
