"""Hull, energy, systems and modules, written once for both games. Classic has none of them."""
