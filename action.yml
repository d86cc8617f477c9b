name: enumbridge
description: Show what a change does to the conversions, and check that generated code is current.

inputs:
  spec:
    description: The spec file.
    default: enumbridge.yaml
  base:
    description: The commit to compare with. Empty leaves the comparison out.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: Set to `breaking` to fail on breaking changes.
    default: ""

runs:
  using: composite
  # Inputs reach the shell as variables, so that they stay text.
  steps:
    - name: Install enumbridge
      shell: bash
      run: |
        python3 -m venv "$RUNNER_TEMP/enumbridge"
        "$RUNNER_TEMP/enumbridge/bin/pip" install --quiet "$GITHUB_ACTION_PATH"

    - name: Compare with the base
      if: inputs.base != ''
      shell: bash
      env:
        SPEC: ${{ inputs.spec }}
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        git cat-file -e -- "$BASE^{commit}" 2>/dev/null || git fetch --quiet --depth=1 -- origin "$BASE"
        diff=("$RUNNER_TEMP/enumbridge/bin/enumbridge" diff --spec="$SPEC")
        "${diff[@]}" --format=markdown -- "$BASE" >> "$GITHUB_STEP_SUMMARY"
        "${diff[@]}" --format=github ${FAIL_ON:+--fail-on="$FAIL_ON"} -- "$BASE"

    - name: Check that the generated code is current
      if: ${{ !cancelled() }}
      shell: bash
      env:
        SPEC: ${{ inputs.spec }}
      run: |
        "$RUNNER_TEMP/enumbridge/bin/enumbridge" generate --check -- "$SPEC"
