"""The voyage's screens, apart from its legs."""
