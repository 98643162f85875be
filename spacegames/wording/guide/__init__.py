"""The field guide as data: its pages, and their diagrams as the engine plays them."""
