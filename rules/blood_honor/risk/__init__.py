"""A risk from its pools and wagers to the spending of what was won."""
