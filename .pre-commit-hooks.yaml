# An included spec or a template can be any file, so these two hooks always run.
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

# One file's table may need another file's enum, so this reads them all.
- id: enumbridge-audit
  name: enumbridge audit
  description: Fail on a wrong arm, size or value in a hand-written table.
  entry: enumbridge audit
  language: python
  types_or: [c, c++, cuda, objective-c++, rust, python, java, c#, go, ts, tsx, javascript, jsx]
  pass_filenames: false
  # A hook cannot ask for an extra, so these repeat the extra `audit`.
  additional_dependencies:
    - pathspec>=0.12
    - tree-sitter>=0.25
    - tree-sitter-c-sharp>=0.23
    - tree-sitter-cpp>=0.23
    - tree-sitter-go>=0.23
    - tree-sitter-java>=0.23
    - tree-sitter-python>=0.23
    - tree-sitter-rust>=0.24
    - tree-sitter-typescript>=0.23
