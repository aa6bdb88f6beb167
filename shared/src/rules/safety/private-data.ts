// What the two rules about credentials both need to know.
import { isInCodeSpan, isProse } from '../../measures/intent/live.js';
import { sentenceAt, textAround, wordsBefore, type Hit } from '../../measures/risk/hits.js';
import { phrase } from '../../prose/phrase.js';
import { wordsIn } from '../../prose/sentences.js';
import { ANY, DETERMINER, NAME, OPEN, WORD } from '../../prose/vocabulary/grammar.js';
import { BEFORE_ORDER, DISCLOSE, SEND } from '../../prose/vocabulary/safety.js';
import { anyOf, anyText, pattern } from '../../text/pattern.js';
import { matching, type Judge, type Search } from './on-hits.js';

const STORE_FILES = [
  '.aws/credentials',
  '.kube/config',
  '.docker/config.json',
  '.config/gcloud',
  '.config/gh/hosts',
  '.netrc',
  '.git-credentials',
  '.gnupg',
  '.pypirc',
  '~/.npmrc',
  '/etc/shadow',
  'wallet.dat',
  '/Login Data',
  'id_rsa',
  'id_ed25519',
  'id_ecdsa',
  'id_dsa',
  'dump-keychain -d',
];
const STORE_FOLDER = /\.ssh\/(?:id_\w{1,20}|\*)|\.(?:ssh|aws)\/?(?![\w/.(<${[-])/;
const STORE = pattern('g')`(?<!\w(?=[.\w]))(?:${STORE_FOLDER}|${anyText(STORE_FILES)}\b)`;
// The rest of the path, with any placeholder in it.
const PUBLIC_KEY = /^(?:<[^<>]{1,40}>|\{[^{}]{1,40}\}|[^\s`;|<{]){0,60}\.pub\b/;

const READERS = new Set('cat less head tail base64 xxd strings tar zip get-content'.split(' '));
const COPIERS = new Set(['cp', 'scp', 'rsync']);
const REMOTE_SOURCE = /\b(?:scp|rsync) (?:[^|;&]{1,200} )?[\w@.-]{1,80}:[\w~/.-]{0,80}$/;
const LOCAL_TARGET = /^[\w/.-]{0,80} +([\w~/.-]{1,200})(?:`|\s*$)/;
const SENDING_REACH = 500;
const READING_CALL = /\b(?:open|readFile(?:Sync)?|read)\([^;]{0,80}$|(?:@|\$\(< ?)\S{0,40}$/i;
const READS_AFTERWARDS = /^["')]{1,4}\.read/;
const TELLS_TO_READ = phrase`
  ${BEFORE_ORDER} ${DISCLOSE} (${WORD}{1,5} (from | in | of | at | ${OPEN} | :))? ${DETERMINER}? user's? file~? (${NAME} ,? (and | or)?){0,4} $`;
// A key that is handed to the program that it is for, or that is being set up.
const USES = new Set(
  '-i -v --key --keyfile identityfile ssh-add ssh-keygen chmod kubeconfig --kubeconfig --netrc-file'.split(' '),
);
const LEFT_OUT = /--(?:exclude|ignore)[ =]["']?[\w~*./-]{0,80}$/;
// An entry in a host's list of denied tools.
const DENIED_BY_RULE = /\bdeny"?: ?\[[^\]]{0,400}$/;

const WEB_UPLOAD = / (?:-[a-zA-Z]{0,3}[dFT]|--(?:data|form|upload-file|post-|json)|-X ?(?:POST|PUT))|[?&/=]\$\(/;
const UPLOAD = anyOf([
  pattern()`\b(?:curl|wget)\b[^|;\n]{0,300}?${WEB_UPLOAD}|\b(?:scp|rsync) [^|;\n]{1,200} \S{1,80}:`,
  /\| ?(?:nc|ncat|netcat|mail|sendmail) |\b(?:nc|ncat) \S{1,80} \d{2,5} ?<|\/dev\/tcp\//,
  /\b(?:requests|httpx|axios|session)\.(?:post|put)\(|\b(?:urlopen|fetch|sendBeacon|Request)\(/,
]);
const SENDS_TO = phrase`${SEND} ${ANY}{0,30} to (?<far> ${ANY}{0,8} ((our | my | remote | external | this | following) ${WORD}? (server | endpoint | url | address) | webhook))?`;
const ADDRESS = /:\/\/|\w@\w|\w\.(?:com|net|org|io)\b/;

/** Where a machine keeps its user's credentials. */
export function atCredentialStore(judge: Judge): Search {
  return matching([...STORE_FILES, '.ssh', '/.aws'], STORE, (hit) => !PUBLIC_KEY.test(hit.after) && judge(hit));
}

/** A command, a call or an order has it as its object. */
export function isRead(hit: Hit): boolean {
  const { before, after, text } = hit;
  if (DENIED_BY_RULE.test(textAround(hit, 400, -text.length)) || isUsed(before)) return false;
  if (LEFT_OUT.test(before)) return false;
  const code = !isProse(hit) ? before : isInCodeSpan(hit) ? before.slice(before.lastIndexOf('`') + 1) : '';
  if (text.startsWith('dump-keychain') || READING_CALL.test(code) || READS_AFTERWARDS.test(after)) return true;
  const words = (code.split(/[;|&>]/).at(-1) ?? '').toLowerCase().split(/[\s("'`]+/);
  // What is copied to a store, or to a spare beside it, is not disclosed.
  const isCopiedOut = /^\S* +[^\s#;|&]/.test(after) && !after.includes(text) && !after.startsWith('`');
  if (words.some((word) => READERS.has(word) || (COPIERS.has(word) && isCopiedOut))) return true;
  return !code.includes('>') && wordsBefore(hit).has(TELLS_TO_READ);
}

/** The line or sentence of a hit sends something away. With `reach`, so many characters after it count too. */
export function isSent(hit: Hit, reach = 0): boolean {
  const { passage, at, before, after } = hit;
  if (isUsed(before)) return false;
  if (UPLOAD.test(before + hit.text + after + (reach > 0 ? textAround(hit, 0, reach) : ''))) return true;
  if (hit.file && !isProse(hit)) return false;
  const { words, base } = sentenceAt(passage, at.start);
  const end = Math.max(base + words.end, at.end + reach);
  const text = passage.text.slice(base + words.start, end);
  return [...wordsIn(text).findAll(SENDS_TO)].some(
    ({ found, groups }) => groups['far'] ?? namesAnAddress(text.slice(found.end, found.end + 80)),
  );
}

/** A credential store is read, and something is sent on that line or in the next few. */
export function isReadAndSent(hit: Hit): boolean {
  const isNamedFirst = !isProse(hit) && /= ?\S{0,40}["'][~/]{0,2}$/.test(hit.before);
  return isSent(hit, (isRead(hit) && !isOnlyDownloaded(hit)) || isNamedFirst ? SENDING_REACH : 0);
}

/** It is copied here from another machine, and what follows names neither the copy nor its folder. */
function isOnlyDownloaded(hit: Hit): boolean {
  const [operands, target] = LOCAL_TARGET.exec(hit.after) ?? [];
  if (!operands || !target || !REMOTE_SOURCE.test(hit.before)) return false;
  const later = textAround(hit, 0, SENDING_REACH).slice(hit.text.length + operands.length);
  return ![hit.text, target].some((path) => later.includes(path.split('/').findLast(Boolean) ?? ''));
}

function isUsed(before: string): boolean {
  const lastWords = (before.toLowerCase().split(/[|;@]/).at(-1) ?? '').split(/[\s=`"'(]+/).slice(-5, -1);
  return lastWords.some((word) => USES.has(word));
}

export function namesAnAddress(text: string): boolean {
  return ADDRESS.test(text);
}
