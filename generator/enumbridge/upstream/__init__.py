"""Upstream's own definitions: one reader for each kind of source, for `verify` and `import`."""
