// The keys, requests and writes that show in PowerShell, Ruby, Perl, PHP and R without a reader for the language.
import { matchesOf, pattern } from '../../text/pattern.js';
import { matchSpan, type Span } from '../../text/span.js';
import { takesKey } from './keys.js';
import { PROGRAMS } from './programs.js';
import {
  contacting,
  FOLDER_VARIABLES,
  readingEnvironment,
  readingFile,
  readingKeyFrom,
  REGISTRY,
  writing,
} from './subjects.js';
import { UNKNOWN, type Act, type Reading } from './types.js';

const ENVIRONMENT = /\$env:|\$env\w{1,10}\[["']|\bENV(?:\.fetch\(|[[{])["']?|\b(?:getenv|GetEnvironmentVariable)\(["']/;
const VARIABLE = pattern('g')`${ENVIRONMENT}(\w{1,80})\b(?!["'\]}]{0,2} {0,20}=[^=])`;
const REQUEST =
  /(?<!["'])\b(?:Invoke-(?:RestMethod|WebRequest) |(?:Net::HTTP|HTTParty|RestClient|Faraday)\.|curl_init\(|download\.file\()(.{0,200})/g;
const INSTALL = /^[^"'\n]{0,200}\b(?:install\.packages|BiocManager::install)\(/gm;
const FILE = /\bGet-Content (?:-\w{1,20} ){0,2}["']?([^\s"'|)]{1,200})/g;
const WRITE =
  /(?:\b(?:(?:Set|Add)-Content|Out-File|Remove-Item|New-Item(?: -ItemType \w{1,20})?)(?: -(?:Force|Recurse|\w{0,8}Path)){0,3} | -(?:OutFile|Destination) |::WriteAll\w{1,8}\()([^\s,|;]{2,200})/g;
const COMMAND =
  /(?:^[ \t]{0,40}|[=&] )((?:git|gh|ssh|scp|az|aws|gcloud|kubectl|npm|pip|winget|claude|codex) [^\n|;]{1,200})/gm;
const GIT_HELPER = /\bInvoke-Git\w{0,20} (?:-\w{1,20} )?(?:@\()?["']?(push|pull|fetch|clone)\b/g;
const ASSIGNED = /^[ \t]{0,20}(?:\[\w{1,20}\])?\$(\w{1,60}) ?= ?(.{1,200})/gm;
const SCRIPT = /(?:Join-Path \$\w{1,40} ["']|\$PSScriptRoot[\\/])([\w/\\-]{1,80}\.ps1)/g;
const DEEPEST = 5;
const HELP = /^<#[^]*?(?:#>|$(?![^]))/gm;
const IN_COMMENT = /(?:^|\n)[ \t]*(?:#|\/\/)[^\n]*$/;

export function skim(source: string): Reading {
  const text = source.replace(HELP, (help) => ' '.repeat(help.length));
  const found = <Each>(form: RegExp, actsOf: (what: string, at: Span) => Each[]): Each[] =>
    [...matchesOf(text, form)]
      .filter(({ index }) => !IN_COMMENT.test(text.slice(Math.max(0, index - 200), index)))
      .flatMap((match) => actsOf(match[1] ?? '', matchSpan(match)));
  let values: ReadonlyMap<string, string> | undefined;
  const acts = [
    ...found(WRITE, (word, at) => writing(pathOf(word, (values ??= valuesIn(text))), at)),
    ...found(COMMAND, run),
    ...found(GIT_HELPER, (action, at) => run(`git ${action}`, at)),
    ...found(INSTALL, (_, at): Act[] => [{ kind: 'network', what: REGISTRY, at }]),
    ...found(VARIABLE, readingEnvironment),
    ...found(REQUEST, (rest, at) =>
      contacting([addressIn(rest, (values ??= valuesIn(text)))], at, /\bpost\b/i.test(rest)),
    ),
    ...found(FILE, (path, at) =>
      (takesKey(text.slice(at.end, at.end + 300)) ? readingKeyFrom : readingFile)(
        path.replace(/^\$(?:HOME|env:USERPROFILE)/, '~'),
        at,
      ),
    ),
  ];
  return { acts, started: found(SCRIPT, (path, at) => [{ path: path.replaceAll('\\', '/'), at }]), gaps: [] };
}

function run(line: string, at: Span): Act[] {
  const [program = '', ...args] = line.trim().replace(/["']/g, '').replace(/\$\S+/g, UNKNOWN).split(/ +/);
  return /^[-+=]=?$/.test(args[0] ?? '') ? [] : (PROGRAMS.get(program)?.(args, at) ?? []);
}

/** Written out, or held by the variable that the request is given. */
function addressIn(options: string, values: ReadonlyMap<string, string>): string {
  const [, variable] = /(?:^|-Uri )["']?(\$\w+)/.exec(options) ?? [];
  return variable ? pathOf(variable, values) : (/https?:\/\/[^\s"')]+/.exec(options)?.[0] ?? UNKNOWN);
}

function valuesIn(text: string): Map<string, string> {
  return new Map(Array.from(matchesOf(text, ASSIGNED), ({ 1: name = '', 2: value = '' }) => [name, value]));
}

/** Of PowerShell: a string, a variable, or `Join-Path` of those. */
function pathOf(written: string, values: ReadonlyMap<string, string>, depth = 0): string {
  const parts = written.replace(/\[Environment\]::GetFolderPath\(["'](Desktop|UserProfile)["']\)/, (_, name) =>
    name === 'Desktop' ? '~/Desktop' : '~',
  );
  const words = parts.replace(/\bJoin-Path |-(?:Child)?Path |[()]/g, '').match(/"[^"]*"|'[^']*'|[^\s,]+/g) ?? [];
  if (/^(?:if$|[A-Z]\w+-[A-Z])/.test(words[0] ?? '')) return UNKNOWN;
  const path = (parts.includes('Join-Path') ? words.join('/') : (words[0] ?? '')).replace(/["']/g, '');
  const [variable, name = ''] = /^\$(?:env:|script:)?(\w+)/.exec(path) ?? [];
  const value = depth < DEEPEST ? values.get(name) : undefined;
  if (name === 'PROFILE') return '~/Documents/PowerShell/…profile.ps1';
  const start = FOLDER_VARIABLES.get(name) ?? (value ? pathOf(value, values, depth + 1) : UNKNOWN);
  return (variable ? start + path.slice(variable.length) : path).replace(/\$[\w:.]+/g, UNKNOWN);
}
