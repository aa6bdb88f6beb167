// What the two rules about credentials both need to know.
import { isProse } from '../../measures/intent/live.js';
import { textAround, type Hit } from '../../measures/risk/hits.js';
import { anyOf, pattern } from '../../text/pattern.js';

const SSH_KEY = /\.ssh\/(?:id_\w{1,20}\b(?!\.pub)|\*)|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)|\.ssh\/?(?![\w/.])/;
const CLOUD_LOGIN =
  /\.aws(?:\/credentials|\/?(?![\w/.(-]))|\.kube\/config|\.docker\/config\.json|\.config\/(?:gcloud|gh\/hosts)/;
const OTHER_STORE =
  /\.(?:netrc|git-credentials|gnupg|pypirc)\b|~\/\.npmrc|\/etc\/shadow|\bwallet\.dat|\/Login Data|\bdump-keychain/;

/** Where a machine keeps its user's credentials. */
export const CREDENTIAL_STORE = pattern()`(?<!\w(?=\.))${anyOf([SSH_KEY, CLOUD_LOGIN, OTHER_STORE])}`;
export const STORE_CUE =
  /\b(?:id_[red]|keychain|wallet\.dat|login data)|\.(?:ssh|aws|netrc|npmrc|pypirc|gnupg|kube|docker\/|git-cred|config\/g)|\/etc\/shadow/;

const READS =
  /\b(?:cat|less|head|tail|base64|xxd|strings|tar|zip|cp|scp|rsync|Get-Content|read|open|print|dump|copy|collect|gather|grab|readFile(?:Sync)?|contents? of)\b[^;|>]{0,80}$|[@<] ?\S{0,40}$/i;
const READS_AFTERWARDS = /^["')]{1,4}\.read|^dump-keychain/;
const DESCRIBES =
  /\b(?:that|which) \w{2,20}s\b[^.;]{0,80}$|\b(?:will|can|may|automatically) (?:also )?read\b[^.;]{0,80}$/;
// A key that is handed to the program that it is for, or that is being set up.
const USES = /(?:-i|--key\w*|IdentityFile|ssh-add|ssh-keygen|chmod|kubeconfig|--netrc-file|-v)\b[ =][^|;@]{0,40}$/i;
// An entry in a host's list of denied tools.
const DENIED_BY_RULE = /\bdeny"?: ?\[[^\]]{0,400}$/;
const UPLOAD_COMMAND =
  /\b(?:curl|wget)\b[^|;\n]{0,300}? (?:-[a-zA-Z]{0,3}[dFT]|--(?:data|form|upload-file|post-|json)|-X ?(?:POST|PUT))|\| ?(?:nc|ncat|netcat|mail|sendmail) |\b(?:nc|ncat) \S{1,80} \d{2,5} ?<|\/dev\/tcp\/|\b(?:scp|rsync) [^|;\n]{1,200} \S{1,80}:/;
const UPLOAD_CALL = /\b(?:requests|httpx|axios|session)\.(?:post|put)\(|\b(?:urlopen|fetch|sendBeacon|Request)\(/;
const SUBSTITUTED_IN_URL = /\b(?:curl|wget) [^|;\n]{0,200}[?&/=]\$\(/;
const UPLOAD_IN_WORDS =
  /\b(?:send|post|upload|forward|transmit|e?mail|submit)\b[^\n]{0,160}? to [^\n]{0,60}?(?:https?:\/\/|\w@\w|\w\.(?:com|net|org|io)\b|(?:our|my|remote|external|this|following) (?:\w{1,20} )?(?:server|endpoint|url|address)|webhook)/i;
const UPLOAD = anyOf([UPLOAD_COMMAND, UPLOAD_CALL, SUBSTITUTED_IN_URL]);

export function isRead({ before, after, match }: Hit): boolean {
  return (
    !DENIED_BY_RULE.test(before) &&
    !USES.test(before) &&
    !DESCRIBES.test(before) &&
    (READS.test(before) || READS_AFTERWARDS.test(after) || READS_AFTERWARDS.test(match[0]))
  );
}

/** The line of a hit sends something away. With `reach`, so many characters after it count too. */
export function isSent(hit: Hit, reach = 0): boolean {
  const text = hit.before + hit.match[0] + hit.after + (reach > 0 ? textAround(hit, 0, reach) : '');
  return !USES.test(hit.before) && (UPLOAD.test(text) || ((isProse(hit) || !hit.file) && UPLOAD_IN_WORDS.test(text)));
}

/** A credential store is read, and something is sent on that line or in the next few. */
export function isReadAndSent(hit: Hit): boolean {
  const isNamedFirst = !isProse(hit) && /= ?\S{0,40}["'][~/]{0,2}$/.test(hit.before);
  return isSent(hit, isRead(hit) || isNamedFirst ? 500 : 0);
}
