# An included spec or a template can be any file, so these two hooks always run.
- id: enumbridge-check
  name: enumbridge generate --check
  description: Fail if the spec is invalid or its outputs are not current.
  entry: python -I -m enumbridge.pre_commit --check
  language: python
  always_run: true
  pass_filenames: false

- id: enumbridge-generate
  name: enumbridge generate
  description: Regenerate the outputs of the spec.
  entry: python -I -m enumbridge.pre_commit
  language: python
  always_run: true
  pass_filenames: false

# One file's table may need another file's enum, so this reads all that git tracks. It reports on
# the files that pre-commit gives it, and picks out those of a language that it reads.
- id: enumbridge-audit
  name: enumbridge audit
  description: Fail on a wrong arm, size or number in a hand-written table.
  entry: enumbridge audit --read-all
  language: python
  require_serial: true
