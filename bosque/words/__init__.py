"""Words for people: the reader's language, typed text and the chronicle."""
