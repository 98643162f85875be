"""The trench run's pieces and rules. Start reading at `rules.turn`."""
