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
    description: What the branch is compared with. Unless given, the pull request's base or else the default branch. A push to that branch is compared with the commit before it.
    default: ${{ github.base_ref || github.event.repository.default_branch }}
  args:
    description: Further flags for `skillgauge check`, separated by spaces.
    default: ''
  sarif-file:
    description: Where to write a SARIF report as well. It covers every skill, changed or not.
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
        commit_of() { git rev-parse --quiet --verify --end-of-options "$1^{commit}" 2> /dev/null; }
        holds_head() { git merge-base --is-ancestor HEAD "$(commit_of "$1" || commit_of "origin/$1")" 2> /dev/null; }

        base=$INPUT_BASE
        changed=$INPUT_CHANGED
        # On the base branch itself nothing differs from it. Then the push's own commits are meant, or else everything.
        if [ "$changed" = true ] && [ "$base" != HEAD ] && holds_head "${base:-HEAD}" &&
          { [ "${GITHUB_EVENT_NAME:-}" = push ] || [ -z "$(git status --porcelain --untracked-files=no)" ]; }; then
          before=$(node -p 'JSON.parse(fs.readFileSync(process.env.GITHUB_EVENT_PATH)).before ?? ""' 2> /dev/null || true)
          if ! base=$(commit_of "$before") || holds_head "$base"; then changed=false; fi
        fi
        if [ "$changed" = true ]; then args+=(--changed ${base:+"--base=$base"}); fi

        summary=$(mktemp)
        args+=(--format github --also "markdown=$summary" ${INPUT_SARIF_FILE:+--also "sarif=$INPUT_SARIF_FILE"} --)
        while IFS= read -r target; do
          if [ -n "$target" ]; then args+=("$target"); fi
        done <<< "$INPUT_TARGETS"

        status=0
        node "$GITHUB_ACTION_PATH/dist/cli.js" check "${args[@]}" || status=$?
        # GitHub drops a summary of more than 1 MiB.
        head -c 1000000 "$summary" >> "$GITHUB_STEP_SUMMARY"
        rm "$summary"
        exit "$status"
