"""Java 8 and later: a Maven project, or one file for an existing source tree."""
