import { scriptCommandsOf } from '../../../measures/code/commands.js';
import { scriptFilesIn, scriptLanguageOf } from '../../../measures/code/script-files.js';
import { documentOf } from '../../../skill/document.js';
import { firstLineOf } from '../../../skill/skill.js';
import type { BundleFile } from '../../../skill/source.js';
import { insert } from '../../../text/edits.js';
import { memoize } from '../../../text/memo.js';
import { matchSpan } from '../../../text/span.js';
import { advised } from '../../../text/wording.js';
import type { Finding, Rule } from '../../rule.js';

const STOPS_ON_FAILURE =
  /\bset -(?:\w{0,6}e|o errexit)|^#!.{0,40} -\w{0,4}e|\b(?:exit|return) "?[1-9$]|\btrap .{0,200}\bERR\b|^(?:source|\.) /m;
const SWALLOWS_ALL = /\bexcept:\s{1,80}pass[ \t]{0,8}$/m;
const LEAST_COMMANDS = 3;
const STEPS = 'tides fetch dover\ntides convert dover\ntides upload dover\n';

export const silentScriptFailure: Rule = {
  id: 'silent-script-failure',
  severity: 'info',
  convention: 'audit',
  docs: {
    summary: 'A script carries on after a failure without a word.',
    why: 'The agent sees status 0 and builds on a result that is not there.',
    bad: { files: { 'scripts/sync.sh': `#!/bin/bash\n${STEPS}` } },
    good: { files: { 'scripts/sync.sh': `#!/bin/bash\nset -e\n${STEPS}` } },
  },
  check: ({ bundle }) => (bundle ? scriptFilesIn(bundle).flatMap((file) => silenceIn(file) ?? []) : []),
};

const silenceIn = memoize((file: BundleFile): Finding | undefined => {
  const document = documentOf(file);
  const { text } = document;
  const swallowed = scriptLanguageOf(file) === 'python' && SWALLOWS_ALL.exec(text);
  if (swallowed) {
    const words = advised('This hides every error.', 'Catch the one that you expect, or report it.');
    return { file: file.path, at: matchSpan(swallowed), ...words };
  }
  // Without a shebang it may be a library, whose caller decides.
  if (!text.startsWith('#!') || scriptCommandsOf(file).length < LEAST_COMMANDS || STOPS_ON_FAILURE.test(text))
    return undefined;
  const at = firstLineOf(document);
  return {
    file: file.path,
    at,
    ...advised('This script goes on when a command fails.', 'Add "set -e", or exit with a status.'),
    fixes: [{ title: 'Add "set -e"', safe: false, edits: () => [insert(at.end, '\nset -e')] }],
  };
});
