"""Pages and notes: keeping them as documents, reading them together, and finding things."""
