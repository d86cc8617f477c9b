"""From files in memory to the disk."""
