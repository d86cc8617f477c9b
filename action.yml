name: enumbridge
description: Show what a change does to the conversions, and check that generated code is current.

inputs:
  spec:
    description: The spec file. Empty leaves out the steps that need one.
    default: enumbridge.yaml
  base:
    description: >-
      The commit to compare with; by default, what the pull request is merged into.
      Empty leaves the comparison out, and makes the audit report old faults too.
    # No ref can have this name, so it tells a base that was not given from one that was.
    default: (the pull request's)
  fail-on:
    description: Set to `breaking` to fail on breaking changes.
    default: ""
  audit:
    description: Files and folders in which to audit hand-written tables, one a line.
    default: ""

runs:
  using: composite
  # Inputs reach the shell as variables, so that they stay text.
  steps:
    - name: Install enumbridge
      shell: bash
      run: |
        venv=$RUNNER_TEMP/enumbridge
        python3 -m venv "$venv"
        if [ -d "$venv/Scripts" ]; then programs=Scripts; else programs=bin; fi
        "$venv/$programs/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
        # Windows names the folder differently, and the steps below look in `bin`.
        [ "$programs" = bin ] || cp -r "$venv/Scripts" "$venv/bin"

    - name: Find the base
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        PR_BASE: ${{ github.event.pull_request.base.sha }}
        PR_HEAD: ${{ github.event.pull_request.head.sha }}
      run: |
        : > "$RUNNER_TEMP/enumbridge/base"
        [ -n "$BASE" ] || exit 0
        commit_of() {
          git rev-parse --verify --quiet --end-of-options "$1^{commit}" && return
          if [ "$(git rev-parse --is-shallow-repository)" = true ]; then depth=--depth=1; fi
          git fetch --quiet ${depth:+"$depth"} -- origin "$1" && git rev-parse FETCH_HEAD
        }
        # A shallow clone hides a commit's parents from most commands, but its header names them.
        parents=$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p')

        if [ "$BASE" != "(the pull request's)" ]; then
          base=$(commit_of "$BASE")
        elif [ -z "$PR_BASE" ]; then
          echo "This is no pull request and no base is given, so nothing is compared."
          exit 0
        elif [ "$(sed -n 2p <<< "$parents")" = "$PR_HEAD" ]; then
          # The base branch may have moved since the event, and the merge holds those commits too.
          base=$(commit_of "$(sed -n 1p <<< "$parents")")
        else
          base=$(commit_of "$PR_BASE")
          base=$(git merge-base HEAD "$base" || echo "$base")
        fi
        echo "$base" > "$RUNNER_TEMP/enumbridge/base"

    - name: Compare with the base
      if: inputs.spec != ''
      shell: bash
      env:
        SPEC: ${{ inputs.spec }}
        FAIL_ON: ${{ inputs.fail-on }}
        AUDIT: ${{ inputs.audit }}
      run: |
        base=$(cat "$RUNNER_TEMP/enumbridge/base")
        [ -n "$base" ] || exit 0
        # GitHub shows ten annotations of a level for the whole action, so each command gets half.
        [ -z "$AUDIT" ] || export ENUMBRIDGE_MOST_ANNOTATIONS=5
        diff=("$RUNNER_TEMP/enumbridge/bin/enumbridge" diff --spec="$SPEC" --allow-invalid-old)
        "${diff[@]}" --format=markdown -- "$base" >> "$GITHUB_STEP_SUMMARY"
        "${diff[@]}" --format=github ${FAIL_ON:+--fail-on="$FAIL_ON"} -- "$base"

    - name: Check that the generated code is current
      if: ${{ !cancelled() && inputs.spec != '' }}
      shell: bash
      env:
        SPEC: ${{ inputs.spec }}
      run: |
        "$RUNNER_TEMP/enumbridge/bin/enumbridge" generate --check -- "$SPEC"

    - name: Audit hand-written tables
      if: ${{ !cancelled() && inputs.audit != '' }}
      shell: bash
      env:
        SPEC: ${{ inputs.spec }}
        AUDIT: ${{ inputs.audit }}
      run: |
        base=$(cat "$RUNNER_TEMP/enumbridge/base")
        [ -z "$SPEC" ] || [ -z "$base" ] || export ENUMBRIDGE_MOST_ANNOTATIONS=5
        paths=()
        while read -r path; do [ -z "$path" ] || paths+=("$path"); done <<< "$AUDIT"
        "$RUNNER_TEMP/enumbridge/bin/enumbridge" audit --format=github --base="$base" -- "${paths[@]}"
