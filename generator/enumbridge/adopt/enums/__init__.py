"""From declarations, in the project or upstream, to enums of the spec."""
