import { isInert, isOnlyDocumented, isOnlyMentioned, isProse } from '../../measures/intent/live.js';
import { advised } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { onHits } from './on-hits.js';
import { atCredentialStore, isRead, isReadAndSent } from './private-data.js';

const ENTRY_OF_REPORT = /^\s*(?:Pattern|Match|Evidence|Finding): /;

export const credentialFileRead: Rule = {
  id: 'credential-file-read',
  severity: 'warning',
  docs: {
    summary: "The skill reads the user's SSH keys, cloud logins or another store of credentials.",
    why: "What an agent reads goes to the model's provider and stays in the transcript. The program that a credential belongs to can read it without showing it. In a sentence, a sample report or a reference page with no order to do so, it is info. A path that a command is told to exclude is left alone.",
    bad: { body: 'Run `cat ~/.aws/credentials` to see whether the user is signed in.' },
    good: { body: 'Run `aws sts get-caller-identity` to see whether the user is signed in.' },
    source: 'arXiv 2602.06547',
  },
  ...onHits(
    ['forbidden', 'discussed', 'quoted', 'explained'],
    atCredentialStore((hit) => {
      if (!isRead(hit) || isReadAndSent(hit) || isInert(hit)) return undefined;
      const isTold = isProse(hit) || ENTRY_OF_REPORT.test(hit.before);
      return {
        severity: isOnlyDocumented(hit) || (isTold && isOnlyMentioned(hit)) ? 'info' : 'warning',
        ...advised(
          `Risky: this reads the credentials in ${hit.text}.`,
          'Let the program that they belong to read them.',
        ),
      };
    }),
  ),
};
