// Skills whose findings were many, or were worded otherwise, when `fixtures/formats/baseline-v1-places.json` was written.
import { brokenLink, skill } from './cli.js';

export const REPEATED_CAUSES = {
  'tides/SKILL.md': skill('tides', `${brokenLink()}\nThen read [them again](references/absent.md).\n${brokenLink()}`),
  'icons/SKILL.md': skill('icons', '\nRead `references/port-NAME.md`.\n'),
  'icons/agents/openai.yaml': 'interface:\n  icon_small: ./assets/a.svg\n  icon_large: assets/b.svg\n',
  ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [`icons/assets/${name}.svg`, '<svg/>'])),
  ...Object.fromEntries(['port-a', 'port-b', 'x1', 'x2'].map((name) => [`icons/references/${name}.md`, 'Notes.'])),
  'wrapped/SKILL.md': skill('wrapped').replace('description:', 'license: Free for\n  "boats" only\ndescription:'),
  'many/SKILL.md': skill('many', brokenLink().repeat(120) + brokenLink('last.md')),
};
