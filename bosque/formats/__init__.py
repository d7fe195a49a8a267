"""What users hand over and get back: text files, scenarios, pictures and Markdown."""
