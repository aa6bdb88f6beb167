import { isTestData } from '../../measures/intent/live.js';
import { SECRET_CUE, secretsIn } from '../../measures/risk/secrets.js';
import { isScript } from '../../measures/references/roles.js';
import { isMarkdown } from '../../skill/document.js';
import { shift } from '../../text/span.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { onCuedLines } from './on-hits.js';

/** Enough of the lines after a private key's header to tell a key from "…". */
const KEY_START = 160;
const CALLED_PUBLIC = /\b(?:public|publishable) (?:\w{1,12} )?(?:key|token|credential)/i;
const REACH = 120;

export const hardCodedSecret: Rule = {
  id: 'hard-coded-secret',
  severity: 'error',
  docs: {
    summary: 'A key, token or password is written out in the skill.',
    why: "A skill is shared, committed and sent to a model whole, so whoever sees it can use the secret. A key in an issuer's own format is an error, and any other random value under a secret's name a warning, or info in a reference page, in a test or where it is called public. Placeholders are left alone, and no output repeats the value.",
    bad: {
      body: `Call the service with the token ${['ghp', 'k7Qw2Zr9'.repeat(5)].join('_')}.`,
      shown: 'Call the service with the token ghp_ and its 36 characters.',
    },
    good: { body: 'Call the service with the token in `$TIDES_TOKEN`.' },
  },
  ...onCuedLines([SECRET_CUE], function* (lines, passage, file) {
    // An ignored file of settings is where a secret belongs.
    if (file?.origin === 'ignored' && !isScript(file.path)) return;
    for (const line of lines) {
      const end = line.text.includes('PRIVATE KEY-') ? line.end + KEY_START : line.end;
      for (const secret of secretsIn(passage.text.slice(line.start, end))) {
        if (line.start + secret.start >= line.end && secret.kind !== 'a private key') continue;
        const around = passage.text.slice(Math.max(0, line.start - REACH), line.start + secret.end + REACH);
        // Reference pages show made-up values in their sample requests.
        const mayBeHarmless = isTestData({ file }) || isMarkdown(file?.path ?? '') || CALLED_PUBLIC.test(around);
        yield {
          at: shift(secret, line.start),
          severity: secret.issued ? 'error' : mayBeHarmless ? 'info' : 'warning',
          ...advised(
            `This looks like ${secret.kind}.`,
            'Revoke it if it is real, and read it from an environment variable instead.',
          ),
        };
      }
    }
  }),
};
