"""The rules of a voyage between its legs: the route, ranks, the ship, crates and the score."""
