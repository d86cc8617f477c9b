"""The JSON Schema of a spec, and the catalog."""
