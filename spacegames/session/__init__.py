"""A game in progress, with its mode, par, result and medals. It knows nothing of pygame."""
