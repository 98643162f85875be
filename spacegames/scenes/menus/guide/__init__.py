"""The field guide, which the Help key opens."""
