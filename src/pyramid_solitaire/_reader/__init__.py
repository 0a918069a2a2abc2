"""Deals, moves and links as people type them."""
