"""Settings, records and the field guide."""
