"""Checks hand-written tables by what their names mean.

`reading` gives meanings to the tables of a file, and `judge` looks for faults in them.
"""
