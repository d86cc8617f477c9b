"""Gives meanings to the tables and enums that `source` finds."""
