"""Writes rendered files and regions to the disk, or reports how the disk differs from them.

In this package, a folder's "list" is its manifest, `.enumbridge-files`.
"""
