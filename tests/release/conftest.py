# These are callers of a release, which the tests here run.
collect_ignore = ["0.1", "0.2"]
