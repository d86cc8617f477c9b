"""Reads the enums and tables of source files. What their names mean is left to `meanings`."""
