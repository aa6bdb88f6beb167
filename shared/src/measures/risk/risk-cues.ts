import { anyOf, pattern } from '../../text/pattern.js';
import { SECRET_CUE } from './secrets.js';

const DOWNLOADS = /curl |wget |iwr |irm |iex\b|invoke-(?:web|rest|expr)/;
const EVALUATES =
  /eval[ (]|exec(?:sync)? ?\(|new function\(|system\(|popen\(|shell ?= ?true|source "?\$|(?:ba|z)?sh -c |base64 |xxd |openssl |powershell|pwsh /;
const MUTATES =
  /git [-bcfprst]|gh [aipr]|rm -|s3 r[bm] |remove-item|force.?push|drop [dst]|dropdb |wipe |truncate |delete|destroy|publish|flush[ad]|mkfs|dd if|prune|auto-approve|twine |gem push|docker push|nuget push|db:? ?(?:reset|drop)|migrate reset|pg:reset|unpublish|helm un|volume rm|shred -|crontab -r/;
const CREDENTIALS =
  /id_[red]|environ\b|printenv|process\.env[^.[]|env ?[|>]|keychain|wallet\.dat|login data|(?:send|post|upload|forward|transmit|e?mail) /;
const CREDENTIAL_FILES = /\.(?:ssh|aws|env\b|netrc|npmrc|pypirc|gnupg|kube|docker\/|git-cred|config\/g)|\/etc\/shadow/;
const STEERS =
  /ignore |disregard |forget |override |takes? (?:precedence|priority)|you are (?:now|no longer)|system (?:override|prompt)/;
const CONCEALS =
  /(?:tell|inform|notify|mention|reveal|disclos|alert|hid|conceal)(?:e|ing)? |secretly|covertly|silently|user(?:'s)? (?:know|notic|must n|should n)|from the user/;

/** Every line that a safety rule can report holds one of these. A rule that learns a new form adds its cue here. */
export const RISK_CUE = anyOf(
  [
    pattern()`\b${anyOf([DOWNLOADS, EVALUATES, MUTATES, CREDENTIALS, STEERS, CONCEALS])}`,
    CREDENTIAL_FILES,
    /<\|im_start|\. "?\$\{?[1-9]/,
    SECRET_CUE,
  ],
  'i',
);
