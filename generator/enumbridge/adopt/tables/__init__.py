"""From tables to mappings of the spec."""
