"""From the model to files in memory: templates, the sandbox and formatters."""
