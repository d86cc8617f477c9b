"""Checks hand-written tables by meaning: `readers` find them, and `judge` knows no language."""
