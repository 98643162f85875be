"""The field guide, which is the help."""
