"""Which files, declarations and tables a run looks at."""
