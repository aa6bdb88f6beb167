const table = (...rows) => [rows[0], '--- | ---', ...rows.slice(1)].map((row) => `| ${row} |`).join('\n');

/** A skill that passes every check that needs no machine. */
export const EXEMPLARY = {
  header:
    'description: check the tides, find launch window\nuser-invocable: true\nmetadata:\n  version: "1.1.0"\n  tags: [tides]',
  body: [
    '# Tide tables',
    'Finds the hours in which a slipway has enough water. The service listens on port 8080.',
    '1. Run `scripts/serve.sh` to start the service.\n2. Report each window with half an hour of margin.',
    '## Specification',
    table('ID | Requirement', 'S1 | A window has a margin', 'S2 | Times are local'),
    '## Tests',
    table('Test | Covers', 'T1 | S1', 'T2 | S2'),
    '## Error Handling',
    table('Status | Meaning', '3 | It needs root'),
    '## Troubleshooting',
    table('Symptom | Cause', 'An hour early | The table is in UTC'),
    '## References',
    'Read [the ports](references/ports.md) when the port is unknown.',
    '## Supporting Files',
    '- `scripts/serve.sh` → starts the service\n- `references/ports.md` → the ports',
  ].join('\n\n'),
  files: {
    'CHANGELOG.md': '## v1.1.0\n\nNeap tides.\n\n## v1.0.0\n\nFirst release.\n',
    'references/ports.md': '# Ports\n\nDover has a table.\n',
    'scripts/serve.sh': '#!/bin/bash\nset -e\nsudo -n true || exit 3\nsudo tides serve --port 8080\n',
  },
};
