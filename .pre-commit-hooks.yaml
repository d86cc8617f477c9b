# An included spec or a template can be any file, so both hooks always run.
- id: enumbridge-check
  name: enumbridge generate --check
  description: Fail if the spec is invalid or its outputs are not current.
  entry: enumbridge generate --check
  language: python
  always_run: true
  pass_filenames: false

- id: enumbridge-generate
  name: enumbridge generate
  description: Regenerate the outputs of the spec.
  entry: enumbridge generate
  language: python
  always_run: true
  pass_filenames: false
