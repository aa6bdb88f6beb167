import { backslashPath } from '../../rules/bundle/backslash-path.js';
import { hardCodedHomePath } from '../../rules/bundle/hard-coded-home-path.js';
import { linkLeavesSkill } from '../../rules/bundle/link-leaves-skill.js';
import { scriptNotExecutable } from '../../rules/bundle/script-not-executable.js';
import { scriptWithCrlf } from '../../rules/bundle/script-with-crlf.js';
import { scriptWithoutShebang } from '../../rules/bundle/script-without-shebang.js';
import { allowedToolsDrift } from '../../rules/conventions/audit/allowed-tools-drift.js';
import { unexplainedModel } from '../../rules/conventions/audit/unexplained-model.js';
import { accidentalArgument } from '../../rules/portability/accidental-argument.js';
import { accidentalCommand } from '../../rules/portability/accidental-command.js';
import { compatibilityContradicted } from '../../rules/portability/compatibility-contradicted.js';
import { hostOnlyMechanism } from '../../rules/portability/host-only-mechanism.js';
import { unscopedTool } from '../../rules/safety/unscoped-tool.js';
import { cappedBy, freeOf } from '../criteria.js';
import { category, LOWEST, question } from './category.js';

const EXPANSION_RULES = [accidentalArgument, accidentalCommand];

export const portability = category({
  id: 'portability',
  name: 'Portability & Integration',
  shortName: 'Portability',
  kind: 'broken',
  question: question(
    "Does what the frontmatter declares about hosts and tools match what the body needs? Claude Code's own frontmatter fields are no fault.",
    'Every declared host can do all of it, and the tools are scoped to what it runs.',
    'One tool is granted more widely than it is used.',
    'A declared host can finish only with some trouble, or the list of tools has drifted from the body.',
    'A declared host cannot finish: a step names a tool, agent or model that it lacks and gives no other way.',
    'The body plainly contradicts the declared compatibility.',
  ),
  criteria: [
    freeOf({
      label: 'Works on its hosts',
      points: 1,
      rules: [hostOnlyMechanism, ...EXPANSION_RULES],
      praise: 'Nothing in the body ties it to one host without a fallback.',
    }),
    freeOf({
      label: 'Scoped grants',
      points: 1,
      rules: [unscopedTool, allowedToolsDrift, unexplainedModel],
      praise: 'It claims no tool or model beyond its needs.',
    }),
    freeOf({
      label: 'Paths that travel',
      points: 1,
      rules: [hardCodedHomePath, backslashPath, linkLeavesSkill],
      praise: 'Its paths hold wherever it is installed.',
    }),
    freeOf({
      label: 'Scripts that start',
      points: 1,
      rules: [scriptNotExecutable, scriptWithoutShebang, scriptWithCrlf],
      praise: 'No script is run in a way that would fail.',
    }),
  ],
  caps: [
    cappedBy([allowedToolsDrift], 3),
    cappedBy(EXPANSION_RULES, 3, 'warning'),
    cappedBy([hostOnlyMechanism], 2, 'warning'),
    cappedBy([compatibilityContradicted], LOWEST, 'warning'),
  ],
});
