"""Finds the tables in source code, with every arm as it is written."""
