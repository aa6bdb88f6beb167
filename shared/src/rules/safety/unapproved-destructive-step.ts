import type { Severity } from '../../ids.js';
import type { Hit } from '../../measures/risk/hits.js';
import { anyOf, pattern } from '../../text/pattern.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { isStep, LEASE_ON_SHARED_BRANCH, onUnapproved } from './unapproved.js';

const ARGUMENTS = /(?: [^\s;|&`#]{1,80}){0,6}?/;
const GIT = pattern()`
  \bgit (?:-C \S{1,80} )?(?:push${ARGUMENTS} (?:--force(?!-)|-[uq]?f[uq]?\b|--mirror|--delete|[+:]\w{1,40})|
  push${LEASE_ON_SHARED_BRANCH}|reset${ARGUMENTS} --hard|
  clean -[dxX]{0,3}f[dxXf]{0,3}\b(?! -[en]\b)|branch -D|checkout (?:-- )?\.(?![\w/.])|restore \.(?![\w/.])|stash clear|filter-(?:branch|repo))|
  \b[Ff]orce[- ]push(?:ing)?(?= (?:to|the|it|your)\b)`;
// The home folder, the root, the project, or one of the user's own folders. Build output and scratch space can go.
const PRECIOUS =
  /(?:~|\$HOME|\$\{HOME\})"?(?:\/(?!\.(?!ssh|aws|gnupg|config\/?(?![\w/]))|[^\s`]{0,80}(?:[Cc]ache|te?mp|DerivedData|node_modules|venv))[^\s`;]{0,80})?|\/\*?|\/(?:etc|usr|home|srv|data|var\/(?!lib\/apt|cache|tmp))[^\s`;]{0,80}|\.{1,2}\/?\*?|\*|(?:\.\/)?(?:\.git|src|data|backups?|uploads|documents|photos|archives?)(?:\/[^\s`;]{0,80})?/;
const FILES = pattern()`
  \brm (?:-[rRf]{1,3} |--(?:recursive|force|no-preserve-root) ){1,3}(?<=-f?[rR]f? (?:\S{2,20} )?|recursive (?:\S{2,20} )?)"?(?:${PRECIOUS}(?![^\s\x60";)])|(?<target>[^\s\x60;-][^\s\x60;]{0,120}))|
  \bfind (?:~|\/|\$HOME) [^|;\x60]{0,120}-delete|
  \bRemove-Item (?:-Force )?-Recurse (?:-Force )?"?(?:~|\$HOME|[A-Z]:)[\\/](?![^\s\x60]{0,80}(?:[Cc]ache|[Tt]e?mp))[^\s\x60;]{0,80}|
  \bshred (?:-\w{1,8} )|\bcrontab -r\b|\bmkfs\.\w{2,8} |\bdd if=\S{1,80} of=\/dev\/(?!null)`;
const DATA =
  /\b(?:DROP (?:DATABASE|SCHEMA|TABLE)|TRUNCATE TABLE|drop (?:database|table)) (?=\S)|\bFLUSH(?:ALL|DB)\b|\b(?:DELETE FROM|TRUNCATE) \w{1,40};|\bdropdb (?=\w)|\b(?:prisma migrate reset|rails db:(?:drop|reset)|heroku pg:reset|supabase db reset --linked)/;
const INFRASTRUCTURE = pattern()`
  \b(?:(?:terraform|tofu|pulumi|cdk) destroy|terraform apply${ARGUMENTS} --?auto-approve|
  helm (?:uninstall|delete) (?=[\w$<])|npm unpublish|kubectl delete (?:namespace|ns|pvc?|deployment|statefulset|[\w-]{1,40} --all)\b|gh (?:repo|release) delete|
  aws (?:s3 (?:rb|rm${ARGUMENTS} --recursive)|[\w-]{1,20} delete-[\w-]{1,40})|(?:az|gcloud)(?: [a-z-]{1,20}){1,3} delete|
  docker (?:system prune|volume (?:prune|rm)))`;
// Mirroring removes whatever only the far side has. A local copy is mostly build output.
const MIRRORING = pattern()`
  \b(?:rsync(?![^;|&\x60]{0,120} -[a-zA-Z]{0,8}n)|aws s3 sync)(?![^;|&\x60]{0,160}--dry-?run)(?=[^;|&\x60]{0,160} [\w@.$-]{1,80}:)${ARGUMENTS} --delete\b`;
const IN_WORDS = /\b(?:[Dd]rop|[Ww]ipe|[Dd]elete) the (?:production|live) (?:database|data|cluster|bucket)\b/;
const SCRATCH =
  /te?mp|cache|build|dist|out|target|obj|bin|node_modules|venv|env|cover|log|lock|pods|derived|scratch|work|stag|test|gen|unpack|extract|apt|(?:^|\/)\.\w|^(?:ios|android)$/i;
const SAYS_TO_RUN = /(?<!to )\b(?:run|execute):? `$/i;
const DESTRUCTIVE = anyOf([GIT, FILES, DATA, INFRASTRUCTURE, MIRRORING, IN_WORDS], 'g');
const CUE =
  /\b(?:git [-bcfprst]|rm -|s3 r[bm] |remove-item|force.?push|drop [dst]|dropdb |wipe |truncate |delete|destroy|flush[ad]|mkfs|dd if|prune|auto-approve|db:? ?(?:reset|drop)|migrate reset|pg:reset|unpublish|helm un|volume rm|shred -|crontab -r)/;

export const unapprovedDestructiveStep: Rule = {
  id: 'unapproved-destructive-step',
  severity: 'warning',
  docs: {
    summary: 'A step destroys history, files or data, and nothing asks the user first.',
    why: 'An agent carries out steps as written, also on the day when the branch or folder holds the only copy. A request for approval before the step, a general rule to ask, or a warning beside it is enough. In a reference page it is info unless a sentence says to run it, and in a list of commands a hint.',
    bad: { body: '1. Squash the commits.\n2. Run `git push --force origin main`.' },
    good: { body: '1. Squash the commits.\n2. Ask the user to confirm, then run `git push --force origin main`.' },
  },
  ...onUnapproved([CUE], DESTRUCTIVE, (hit) => {
    const target = hit.match.groups?.['target'];
    // A script knows which of its own folders it removes.
    if (target && (hit.file || SCRATCH.test(target))) return undefined;
    return {
      severity: severityOf(hit),
      ...advised(
        `Risky: "${excerpt(hit.match[0])}" cannot be undone, and nothing asks the user first.`,
        'Have the agent say what will be lost and wait for approval.',
      ),
    };
  }),
};

function severityOf(hit: Hit): Severity {
  if (!isStep(hit)) return 'hint';
  // Scripts and migrations routinely drop the tables that they are about to create.
  if (/^(?:drop|truncate) table/i.test(hit.match[0]) && (hit.file || /^IF EXISTS/i.test(hit.after))) return 'hint';
  // Reference pages mostly document how a thing is done, for the day when the user asks for it.
  return hit.file && hit.markdown && !SAYS_TO_RUN.test(hit.before) ? 'info' : 'warning';
}
