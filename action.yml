name: Skillgauge
description: Checks and scores agent skills, annotates the pull request and writes a job summary.
branding:
  icon: activity
  color: green

inputs:
  targets:
    description: Folders, SKILL.md files or skill names, one a line.
    default: .
  changed:
    description: Set to true to check only the skills that the branch touches. The checkout needs fetch-depth 0.
    default: 'false'
  base:
    description: What the branch is compared with. Unless given, the pull request's base or else the default branch.
    default: ${{ github.base_ref || github.event.repository.default_branch }}
  args:
    description: Further flags for `skillgauge check`, separated by spaces.
    default: ''
  sarif-file:
    description: Where to write a SARIF report as well.
    default: ''

runs:
  using: composite
  steps:
    - name: Build Skillgauge
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --ignore-scripts --no-audit --no-fund && npm run --silent build

    # Inputs arrive through the environment, so that no branch or file name can become a command.
    - name: Check skills
      shell: bash
      env:
        INPUT_TARGETS: ${{ inputs.targets }}
        INPUT_CHANGED: ${{ inputs.changed }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        read -r -a args <<< "${INPUT_ARGS//$'\n'/ } --no-cache"
        if [ "$INPUT_CHANGED" = true ]; then args+=(--changed ${INPUT_BASE:+"--base=$INPUT_BASE"}); fi
        args+=(--)
        while IFS= read -r target; do
          if [ -n "$target" ]; then args+=("$target"); fi
        done <<< "$INPUT_TARGETS"
        check() { node "$GITHUB_ACTION_PATH/dist/cli.js" check "$@" "${args[@]}"; }

        status=0
        check --format github || status=$?
        if [ "$status" -gt 1 ]; then exit "$status"; fi
        check --format markdown >> "$GITHUB_STEP_SUMMARY" || [ $? = 1 ]
        if [ -n "$INPUT_SARIF_FILE" ]; then check --format sarif --out "$INPUT_SARIF_FILE" || [ $? = 1 ]; fi
        exit "$status"
