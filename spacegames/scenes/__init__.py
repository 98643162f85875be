"""The screens, and the manager that switches between them."""
