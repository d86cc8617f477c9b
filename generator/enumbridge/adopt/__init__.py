"""From a repository's own enums and tables to a spec, for `adopt`, `audit --draft` and `import`."""
