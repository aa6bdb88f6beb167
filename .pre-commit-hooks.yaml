- id: skillgauge
  name: skillgauge
  description: Checks each SKILL.md that is being committed.
  entry: skillgauge check
  language: node
  files: (?i)(^|/)skill\.md$
  require_serial: true

- id: skillgauge-changed
  name: skillgauge (changed skills)
  description: Checks each skill in which any file changed since the last commit, and shows its score before and after.
  entry: skillgauge check --changed-files
  language: node
  # A commit that only deletes names no file.
  always_run: true
  require_serial: true
