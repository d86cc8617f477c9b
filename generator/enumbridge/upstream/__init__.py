"""How a spec differs from upstream's own definitions, for `verify`."""
