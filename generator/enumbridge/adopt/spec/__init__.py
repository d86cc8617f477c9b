"""What a run adds to the spec, and the YAML that says it."""
