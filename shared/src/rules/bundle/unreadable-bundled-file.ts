import { LIMITS } from '../../limits.js';
import { isScript } from '../../measures/references/roles.js';
import { isMarkdown } from '../../skill/document.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import type { Finding, Rule } from '../rule.js';
import { nothingAround } from '../example.js';

const LOCKED: BundleFile = {
  path: 'harbours.md',
  size: 24,
  executable: false,
  text: undefined,
  encoding: 'binary',
  unread: 'unreadable',
  memo: [],
};

export const unreadableBundledFile: Rule = {
  id: 'unreadable-bundled-file',
  severity: 'warning',
  docs: {
    summary: 'A bundled file could not be read, so it was not checked.',
    why: 'An agent may fail on it too, and a clean report says nothing about what is in it. Images and other binary assets are expected, and raise nothing.',
    bad: {
      source: {
        bundle: { files: new Map([[LOCKED.path, LOCKED]]), truncated: false, ...nothingAround() },
      },
      shown: 'harbours.md, with mode 000.',
    },
    good: { shown: 'harbours.md, with mode 644.' },
  },
  check: (skill) => (skill.bundle ? faultsIn(skill.bundle).map((fault) => ({ ...fault, at: firstLineOf(skill) })) : []),
};

const faultsIn = memoize((bundle: Bundle) => [...bundle.files.values()].flatMap((file) => faultOf(file, bundle) ?? []));

function faultOf({ path, unread, encoding }: BundleFile, { truncated }: Bundle): Omit<Finding, 'at'> | undefined {
  const isText = isMarkdown(path) || isScript(path);
  if (unread === 'unreadable')
    return { message: `${path} could not be read. Make it a regular file that you may read, or delete it.` };
  if (unread === 'leaves-repository')
    return {
      message: `${path} is a link that leads out of the repository, so it was not read and will not ship. Copy the file in.`,
    };
  if (unread === 'too-large' && isText && !truncated)
    return {
      severity: 'info',
      message: `${path} is over ${LIMITS.fileBytes / 1e6} MB, so it was not checked. Split it.`,
    };
  // A script may hold a zero byte in a string.
  if (unread === 'binary' && isText)
    return {
      severity: isScript(path) ? 'info' : 'warning',
      message: `${path} holds binary data, not text. Save it as UTF-8.`,
    };
  if (!unread && isText && encoding !== 'utf-8')
    return {
      severity: 'info',
      message: `${path} is in ${encoding.toUpperCase()}, which an agent may read garbled. Save it as UTF-8.`,
    };
  return undefined;
}
