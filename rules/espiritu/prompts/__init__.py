"""What the GM is asked and may choose, and what each reply leads to."""
