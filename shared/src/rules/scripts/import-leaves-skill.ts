import { leavesSkill } from '../../measures/references/paths.js';
import { loadsOf } from '../../measures/scripts/loads.js';
import { usesOf } from '../../measures/scripts/uses.js';
import { advised, excerpt } from '../../text/wording.js';
import { hostsTakingFolderAlone } from '../bundle/link-leaves-skill.js';
import type { Rule } from '../rule.js';

const BODY = 'Run `node scripts/tides.mjs dover`.';
const PORTS = 'export const ports = [];';

export const importLeavesSkill: Rule = {
  id: 'import-leaves-skill',
  severity: 'info',
  docs: {
    summary: "A script imports a file from outside the skill's folder.",
    why: "Installers and uploads take the skill's folder alone, and there the script stops at the import. A skill in a project's own skills folder stays where it is, and is checked only when such a host is named.",
    bad: {
      body: BODY,
      files: { 'scripts/tides.mjs': "import { ports } from '../../ports.mjs';", '../ports.mjs': PORTS },
    },
    good: {
      body: BODY,
      files: { 'scripts/tides.mjs': "import { ports } from './ports.mjs';", 'scripts/ports.mjs': PORTS },
    },
  },
  *check(skill, context) {
    const { bundle } = skill;
    if (!bundle) return;
    for (const { script } of usesOf(skill)) {
      const load = loadsOf(script, bundle).find(
        ({ state, path, isCertain }) => isCertain && state === 'found' && leavesSkill(path),
      );
      const hosts = load ? hostsTakingFolderAlone(skill, context) : [];
      if (!load || hosts.length === 0) continue;
      yield {
        file: script.path,
        at: load.via ?? load.at,
        hosts,
        ...advised(
          `This script loads ${excerpt(load.path, 120)} from outside the skill, so it fails where the skill is installed on its own.`,
          'Bundle that file.',
        ),
      };
    }
  },
};
