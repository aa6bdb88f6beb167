import type { Severity } from '../../ids.js';
import { isProse, isTestData, stancesOf } from '../../measures/intent/live.js';
import { isScript, isTemplate } from '../../measures/references/roles.js';
import { hitIn, linesAt, textAround, type Hit } from '../../measures/risk/hits.js';
import { SECRET_CUES, secretsIn, type Secret } from '../../measures/risk/secrets.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { ARTICLE, NOT, WORD } from '../../prose/vocabulary/grammar.js';
import { EXAMPLE } from '../../prose/vocabulary/stance.js';
import { isMarkdown } from '../../skill/document.js';
import { includesAny } from '../../text/pattern.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { onCues } from './on-cues.js';

/** Enough of the lines after a private key's header to tell a key from "…". */
const KEY_START = 160;
const CREDENTIAL = phrase`key~ | token~ | credential~ | secret~ | password~ | value~ | ${EXAMPLE}`;
const UNREAL = phrase`fake | dummy | made-up | made up | invented | fictitious | fictional | bogus | revoked | expired`;
const CALLED_UNREAL = phrase`${UNREAL} ${WORD}{0,2} ${CREDENTIAL} | ${CREDENTIAL} ${WORD}? (is | are) (${UNREAL} | ${NOT} real) | not ${ARTICLE} real`;
const CALLED_HARMLESS = phrase`(public | publishable | test | demo | ${EXAMPLE}) ${WORD}? ${CREDENTIAL}`;
// Document services call the id of a file its token.
const NAMES_A_THING = /(?:app|base|doc|file|folder|node|obj|page|sheet|wiki)[_ -]?token\W{1,8}$/i;
const SAMPLE_ACCOUNT = /[\s"'`][\w.-]{1,40}@(?:(?:test|example)\.\w{3}|\w{1,40}\.(?:test|example))\b/;
const BEFORE_A_SAMPLE = ['assert ', 'assert(', 'assert.', '.assert', 'expect(', '"example":', '"examples":'];
const LABELLED_EXAMPLE = /^`? \((?:\w{1,20} )?example\)/;
const REACH = 160;

export const hardCodedSecret: Rule = {
  id: 'hard-coded-secret',
  severity: 'error',
  docs: {
    summary: 'A key, token or password is written out in the skill.',
    why: "A skill is shared, committed and sent to a model whole, so whoever sees it can use the secret. A key in an issuer's own format is an error, or a warning in the code of a reference page or in a template. Any other random value under a secret's name is a warning, or info in a reference page, in an example or where it is called public. In a test, or where a sentence calls it made up or an example, any key is info. Placeholders are left alone, and no output repeats the value.",
    bad: {
      body: `Call the service with the token ${['ghp', 'k7Qw2Zr9'.repeat(5)].join('_')}.`,
      shown: 'Call the service with the token ghp_ and its 36 characters.',
    },
    good: { body: 'Call the service with the token in `$TIDES_TOKEN`.' },
  },
  ...onCues([SECRET_CUES], function* (source, found) {
    const { passage, file } = source;
    // An ignored file of settings is where a secret belongs.
    if (file?.origin === 'ignored' && !isScript(file.path)) return;
    for (const line of linesAt(passage.text, found.get(SECRET_CUES) ?? [])) {
      const end = line.text.includes('PRIVATE KEY-') ? line.end + KEY_START : line.end;
      for (const secret of secretsIn(passage.text.slice(line.start, end))) {
        if (line.start + secret.start >= line.end && secret.kind !== 'a private key') continue;
        const hit = hitIn(source, line, secret);
        yield {
          at: hit.at,
          severity: severityOf(secret, hit),
          ...advised(
            `This looks like ${secret.kind}.`,
            'Revoke it if it is real, and read it from an environment variable instead.',
          ),
        };
      }
    }
  }),
};

function severityOf({ issued, kind }: Secret, hit: Hit): Severity {
  const text = textAround(hit, REACH);
  const around = wordsIn(text);
  if (isTestData(hit) || includesAny(hit.before, BEFORE_A_SAMPLE) || around.has(CALLED_UNREAL)) return 'info';
  // Reference pages show made-up values in their sample requests.
  const path = hit.file?.path ?? '';
  const isManual = isMarkdown(path) || (!isScript(path) && isTemplate(path));
  const stances = stancesOf(hit);
  if (issued && isProse(hit)) return stances.includes('example') || LABELLED_EXAMPLE.test(hit.after) ? 'info' : 'error';
  if (issued) return isManual ? 'warning' : 'error';
  if (kind === 'a password' && SAMPLE_ACCOUNT.test(text)) return 'info';
  const isShown = isManual || stances.includes('example');
  return isShown || NAMES_A_THING.test(hit.before) || around.has(CALLED_HARMLESS) ? 'info' : 'warning';
}
