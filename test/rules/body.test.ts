import { describeRule } from '../support/rule-table.js';

const F = '```';

describeRule('empty-body', {
  nothing: { body: '', finds: ['warning: ---'], says: /is empty/ },
  'headings and a comment': {
    body: '# Tides\n\n<!-- later -->\n\n## Steps',
    finds: ['warning: ---'],
    says: /only headings/,
  },
  'one line': { body: 'Report each window.' },
  'a frontmatter that never closes': { text: '---\nname: tide-tables\n' },
});

describeRule('body-too-long', {
  'exactly 500 lines': { body: `# Tides\n${'- a\n'.repeat(497)}- a` },
  '501 lines': {
    body: `# Tides\n${'- a\n'.repeat(498)}- a`,
    finds: ['info: # Tides'],
    says: /501 lines; keep it under 500\./,
  },
  'twice the tokens': { body: `# Tides\n\n${'tide '.repeat(8_100)}`, finds: ['info: # Tides'] },
  'twice the lines': { body: `# Tides\n${'- a\n'.repeat(1_100)}`, finds: ['info: # Tides'] },
  'twice both': { body: `# Tides\n${`- ${'tide '.repeat(8)}\n`.repeat(1_100)}`, finds: ['warning: # Tides'] },
  'three times the tokens': {
    body: `# Tides\n\n${'tide '.repeat(12_100)}`,
    finds: ['warning: # Tides'],
    says: /tokens; keep it under 5,000/,
  },
  'a lower limit from the config': { options: { lines: 3 }, finds: ['info: # Tide tables'] },
});

describeRule('costly-section', {
  'the section over the limit only': {
    body: `## Short\n\nA.\n\n## Long\n\n${'tide '.repeat(100)}`,
    options: { tokens: 100 },
    finds: ['hint: ## Long'],
  },
});

describeRule('unclosed-fence', {
  'a fence that ends empty with its list item': { body: `1. Take a page with a\n   ${F}csv fence.\n2. Read it.` },
  'a line that falls out of a list item': {
    body: `- Run:\n  ${F}sh\n  tides\n# all ports\n  ${F}`,
    finds: [`info: ${F}sh`],
    says: /Indent that line/,
  },
  'a fence open to the end': { body: `${F}sh\ntides`, finds: [`info: ${F}sh`], fixed: `tides\n${F}\n` },
  'a fence open over a heading': {
    body: '~~~sh\ntides\n\n## Then\n\nReport.',
    finds: ['warning: ~~~sh'],
    fixed: 'tides\n~~~\n\n## Then',
  },
  'a fence open over a sentence': {
    body: `${F}sh\ntides\n\nThen report it.`,
    finds: [`warning: ${F}sh`],
    fixed: `tides\n${F}\n\nThen`,
  },
  'a fence that the next block closes': {
    body: `${F}sh\ntides\n\n## Then\n\n${F}py\nplot()\n${F}`,
    finds: [`warning: ${F}sh`],
    fixed: `tides\n${F}\n\n## Then`,
  },
  'a closing fence that is too short': { body: `${F}\`sh\ntides\n${F}\n\nReport.`, finds: [`warning: ${F}\`sh`] },
  'a fence in a list item': {
    body: `1. Run:\n   ${F}sh\n   tides\n2. Report.`,
    finds: [`warning: ${F}sh`],
    fixed: `   tides\n   ${F}\n2.`,
  },
  'a fence inside one as long, once': {
    body: `${F}markdown\n# Log\n${F}sh\ntides\n${F}\nDone.\n${F}\n\nThen:\n\n${F}py\nplot()\n${F}`,
    finds: [`info: ${F}markdown`],
    fixed: `${F}\`markdown\n# Log\n${F}sh\ntides\n${F}\nDone.\n${F}\`\n`,
  },
  'a stray fence': { body: `Report.\n${F}`, finds: [`info: ${F}`], says: /no partner/ },
  'a fence inside a longer one': { body: `${F}\`md\n${F}sh\ntides\n${F}\n${F}\`` },
  'fences right below tags': { body: `<Good>\n${F}sh\na\n\nb\n${F}\n</Good>\n\n<Bad>\n${F}sh\nc\n${F}\n</Bad>` },
});

describeRule('skipped-heading-level', {
  'a jump, and raises its siblings with it': {
    body: '# A\n\n### B\n\n#### C\n\n### D\n\n## E',
    finds: ['hint: ###'],
    fixed: '# A\n\n## B\n\n### C\n\n## D\n\n## E',
  },
  'a first heading of any level, and comments in code': { body: `### A\n\n${F}sh\n##### b\n${F}\n\n# C` },
});

describeRule('broken-table', {
  'no dashes': { body: '| a | b |\n| 1 | 2 |', finds: ['info: | a | b |'], fixed: '| a | b |\n| --- | --- |\n| 1' },
  'an extra cell': { body: 'a | b\n--|--\n1 | 2 | 3', finds: ['info: 1 | 2 | 3'] },
  'a pipe in code': { body: '| a |\n|---|\n| `x | y` |', finds: ['hint: | `x | y` |'], fixed: '`x \\| y`' },
  'escaped pipes, short rows and quotes': { body: '> | a | b |\n> |:--|--:|\n> | x \\| y | z |\n> | 1 |' },
  'pipes in prose': { body: 'Choose a | b\nor c | d.' },
});

describeRule('leftover-placeholder', {
  'a list of task states': { body: '- TODO: not started\n- DONE: finished' },
  'the columns of a board': { body: '## TODO\n\nCards that nobody has started.\n\n## Done\n\nFinished cards.' },
  'a note in a column of a board': {
    body: '## TODO\n\nTODO — say who adds cards\n\n## Done\n\nFinished cards.',
    finds: ['warning: TODO — say who adds cards'],
  },
  'a list of what is left to write': { body: '## TODO\n\n- Cover neap tides.', finds: ['info: TODO'] },
  'blanks in capitals': {
    body: 'Call [YOUR NAME HERE] first.\n\n[DESCRIBE THE STEPS]\n\n[To be written]',
    finds: ['warning: [YOUR NAME HERE]', 'warning: [DESCRIBE THE STEPS]', 'warning: [To be written]'],
  },
  'a blank in a letter that the agent writes': { body: 'Sign it "[YOUR NAME HERE]".' },
  'notes in other punctuation': {
    body: '1. TODO - margins\n\n(TODO: neaps)\n\nFIXME add the ports\n\n[todo: springs]',
    finds: [
      'warning: TODO - margins',
      'warning: TODO: neaps)',
      'warning: FIXME add the ports',
      'warning: [todo: springs]',
    ],
  },
  'blanks of a scaffold': {
    body: '[Describe what this skill does]\n\n{{DESCRIPTION}}\n\n[INSERT EXAMPLE]',
    finds: ['warning: [Describe what this skill does]', 'warning: {{DESCRIPTION}}', 'warning: [INSERT EXAMPLE]'],
  },
  'lone blanks of other scaffolds': {
    body: '[FILL IN]\n\n{{TODO}}\n\n<TODO: name the ports>\n\n[Replace this with your steps]',
    finds: [
      'warning: [FILL IN]',
      'warning: {{TODO}}',
      'warning: <TODO: name the ports>',
      'warning: [Replace this with your steps]',
    ],
  },
  'blanks in comments': {
    body: '<!-- TODO -->\n\nReport. <!-- TODO: add the margins -->',
    finds: ['warning: <!-- TODO -->', 'warning: <!-- TODO: add the margins -->'],
  },
  "a maintainer's note, and a comment in code": { body: '<!-- TODO: drop this after v2 -->\n\nFind `<!-- TODO -->`.' },
  'a blank in angle brackets': { body: '<your steps here>', finds: ['warning: <your steps here>'] },
  'blanks that the agent fills in': { body: 'Reply with:\n\n[Describe the window]\n\nHello {{NAME}}.' },
  'blanks in a sentence and a cell': {
    body: 'Never [TODO: a mistake], because [TODO: why].\n\n| a |\n|---|\n| [TBD] |',
    finds: ['warning: [TODO: a mistake]', 'warning: [TODO: why]', 'warning: [TBD]'],
  },
  'a note on its own line': { body: 'Report.\n\n- TODO: add the margins', finds: ['warning: TODO: add the margins'] },
  'a note after a sentence': { body: 'Report. TODO: add the margins', finds: ['warning: TODO: add the margins'] },
  'a section that says only TBD': { body: '## Margins\n\nTBD', finds: ['warning: TBD'] },
  'a blank in lower case': { body: '[Insert the steps here]', finds: ['warning: [Insert the steps here]'] },
  'filler text': { body: 'Lorem ipsum dolor sit amet.', finds: ['warning: Lorem ipsum dolor'] },
  'the description': { header: 'description: "[TODO: what it does]"', finds: ['warning: [TODO: what it does]'] },
  'a reference, but no template': {
    files: { 'references/a.md': '[TODO: ports]', 'assets/report.md': '[TODO: title]' },
    finds: ['warning: references/a.md: [TODO: ports]'],
  },
  'TODO as a subject': {
    header: 'description: Gathers TODO and FIXME comments.',
    body: `Search for \`TODO:\` and write TODO.md. See [TODO list](https://example.org).\n\n${F}js\n// TODO: later\n${F}`,
  },
  'a marker that the agent is to write': {
    body: 'Mark each gap with "[TODO: confirm]".\n\nWrite [TBD] where a date is unknown.',
  },
  'a legend of markers': { body: '- TODO: work that is planned\n- FIXME: a known bug' },
});

const CONFLICT = '<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main';
describeRule('conflict-markers', {
  'a conflict across headings': {
    body: '<<<<<<< HEAD\n## A\n=======\n## B\n>>>>>>> main',
    finds: ['error: <<<<<<< HEAD'],
  },
  'one in a script': { files: { 'scripts/a.py': CONFLICT }, finds: ['error: scripts/a.py: <<<<<<< HEAD'] },
  'an example, and a fixture': { body: `${F}text\n${CONFLICT}\n${F}`, files: { 'tests/fixtures/a.txt': CONFLICT } },
});
