"""From YAML text to checked nodes that keep their positions."""
