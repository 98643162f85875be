"""What each game says of each event: a sentence with a tone, and no colour."""
