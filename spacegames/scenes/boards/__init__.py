"""Boards that are shown but not played on: previews, thumbnails and diagrams."""
