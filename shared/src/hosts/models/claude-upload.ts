import type { Bundle } from '../../skill/source.js';
import type { Yaml } from '../../skill/yaml.js';
import { memoize } from '../../text/memo.js';
import { sum } from '../../text/numbers.js';
import { DESCRIPTION_LIMIT } from '../fields.js';
import { LINE_STARTING_WITH_DASHES } from '../steps/cut.js';
import type { Surrounding, Verdict } from '../steps/model.js';
import { parseLikePython } from '../steps/parsers.js';
import { decideBySpecification } from '../steps/specification.js';
import { doubts, drops, isTrouble, type Trouble } from '../steps/troubles.js';
import { codePointsIn, stringIn } from '../steps/values.js';
import type { Host } from '../types.js';

export const RESERVED_WORD = /anthropic|claude/i;
const XML_TAG = /<\/?[A-Za-z][^<>]*>/;
const LEFT_OUT = /^evals\/|(?:^|\/)(?:__pycache__\/|node_modules\/|\.DS_Store$)|\.pyc$/;
const PLUGIN_MANIFEST = /(?:^|\/)\.claude-plugin\/plugin\.json$/;
const MOST_BYTES = 30_000_000;
const MOST_FILES = 200;

export const claudeUpload: Host = {
  id: 'claude-upload',
  name: 'the claude.ai upload',
  version: 'documentation of 2026-08-22',
  model: {
    notes: {
      fences: "As in Anthropic's packaging script: no byte-order mark, and nothing after the opening fence.",
      yaml: 'As in that script: no repair, and of a duplicate key the last counts.',
      fields:
        'Only the specification\'s six fields. No "claude" or "anthropic" in the name, no XML tag in the description, and under 30 MB in all.',
    },
    needsUtf8: true,
    fences: { opening: /^---\n/, closing: LINE_STARTING_WITH_DASHES, knowsLoneCr: true },
    parse: parseLikePython,
    decide,
  },
};

function decide(fields: Yaml, { folder, bundle }: Surrounding): Verdict {
  const verdict = decideBySpecification(fields, folder, (from, key) => stringIn(from, key)?.trim());
  const { name = '', description = '' } = verdict;
  const hasTag = XML_TAG.test(description);
  return {
    ...verdict,
    troubles: [
      ...verdict.troubles,
      /[^ -~]/.test(name) && drops('name-form', 'It allows only a-z, digits and hyphens in the name.', 'name'),
      RESERVED_WORD.test(name) && drops('name-reserved', 'It reserves "claude" and "anthropic" in names.', 'name'),
      hasTag && drops('tag', 'It allows no XML tag in the description.', 'description'),
      !hasTag &&
        /[<>]/.test(description) &&
        doubts('tag', 'Whether it takes a lone < or > is not known.', 'description'),
      description.length > DESCRIPTION_LIMIT &&
        codePointsIn(description) <= DESCRIPTION_LIMIT &&
        doubts('length', 'Whether it counts an emoji as one character or two is not known.', 'description'),
      ...(bundle ? uploadLimitsPassedBy(bundle) : []),
    ],
  };
}

export const uploadLimitsPassedBy = memoize((bundle: Bundle): Trouble[] => {
  const files = [...bundle.files.values()].filter(({ path }) => !LEFT_OUT.test(path));
  const paths = files.map(({ path }) => path);
  const second = paths.find((path) => path.endsWith('/SKILL.md'));
  const manifest = paths.find((path) => PLUGIN_MANIFEST.test(path));
  const foreign = paths.find((path) => /[^ -~]/.test(path));
  return [
    sum(files, ({ size }) => size) >= MOST_BYTES && drops('bundle', 'The files come to 30 MB or more.'),
    files.length >= MOST_FILES && doubts('bundle', `The skill has more than ${MOST_FILES} files.`),
    !!second && doubts('bundle', `The folder holds a second SKILL.md, ${second}.`),
    !!manifest && doubts('bundle', `The folder holds a plugin's manifest, ${manifest}.`),
    !!foreign && doubts('bundle', `The path ${foreign} has characters outside ASCII.`),
  ].filter(isTrouble);
});
