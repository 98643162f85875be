"""The pictures that end a campaign."""
