import { hostNames } from '../../hosts/index.js';
import { VARIABLES } from '../../hosts/variables.js';
import { anchorsOf } from '../../measures/references/anchors.js';
import { asLinkTarget, folderOf, pathFrom } from '../../measures/references/paths.js';
import { resolve } from '../../measures/references/resolve.js';
import { SKILL_FILE } from '../../measures/references/types.js';
import { maskSecrets } from '../../measures/risk/secrets.js';
import { fileTokensOf } from '../../measures/size.js';
import { isInCode, type Document } from '../../skill/document.js';
import { documentIn } from '../../skill/skill.js';
import { counted } from '../../text/wording.js';
import { begins, type Cursor, type Suggestion, type Suggestions } from './suggestion.js';

const LINK_TARGET = /(?:\]\(|^ {0,3}\[[^\]]+\]: )([^\s()]*)$/;
const PATH_IN_TEXT = /(\$\{CLAUDE_SKILL_DIR\}\/|\{baseDir\}\/|`|(?<![^\s"'(*]))([\p{L}\p{N}_./-]*)$/u;
const VARIABLE = /(?:\$\{?|\{)\w*$/;

/** The bundled files: in a link, after a variable for the skill's folder, or once the start of a path is typed. */
export function completePath(cursor: Cursor): Suggestions | undefined {
  const { skill, document, before } = cursor;
  const files = [...(skill.bundle?.files.values() ?? [])].filter(
    ({ path, unread }) => path !== document.file && unread !== 'nested-skill',
  );
  const link = LINK_TARGET.exec(before)?.[1];
  const [, opener = '', inText = ''] = PATH_IN_TEXT.exec(before) ?? [];
  const typed = link ?? inText;
  const lead = typed.startsWith('./') ? './' : '';
  const items = files.map((file): Suggestion => {
    const path = link === undefined ? file.path : asLinkTarget(pathFrom(folderOf(document.file ?? ''), file.path));
    const tokens = fileTokensOf(file);
    return { kind: 'file', label: lead + path, detail: tokens > 0 ? counted(tokens, 'token') : undefined };
  });
  if (link !== undefined) return { typed, items, isBegun: isInOpenLink(cursor) };
  if (opener.endsWith('/')) return { typed, items, isBegun: document.file === undefined && begins(typed, items, -1) };
  const mayBePath = typed.includes('/') || (opener === '`' && typed !== '');
  const matching = mayBePath ? items.filter(({ label }) => label.startsWith(typed)) : [];
  // A line may well end in a folder's name, but not in an open code span.
  const isWhole = typed.endsWith('/') && placeOf(cursor) !== 'span';
  const isBegun = typed.includes('/') && !isWhole && document.sections.length > 0 && begins(typed, matching);
  return matching.length > 0 ? { typed, items: matching, isBegun } : undefined;
}

export function completeAnchor(cursor: Cursor): Suggestions | undefined {
  const [path = '', typed] = LINK_TARGET.exec(cursor.before)?.[1]?.split('#') ?? [];
  if (typed === undefined) return undefined;
  const target = documentAt(path, cursor);
  const items = (target ? anchorsOf(target) : [])
    .filter(({ title }) => maskSecrets(title) === title)
    .map(({ name, title }): Suggestion => ({ kind: 'anchor', label: name, detail: title }));
  return { typed, items, isBegun: isInOpenLink(cursor) };
}

export function completeVariable(cursor: Cursor): Suggestions | undefined {
  const { targets, before } = cursor;
  const typed = VARIABLE.exec(before)?.[0];
  if (typed === undefined) return undefined;
  const items = VARIABLES.filter(
    ({ text, hosts }) => text[0] === typed[0] && hosts.some((host) => targets.includes(host)),
  ).map(({ text, meaning, hosts, inPluginsOnly }): Suggestion => {
    const detail = `${hostNames(hosts)}${inPluginsOnly ? ', in a plugin' : ''}`;
    return { kind: 'variable', label: text, detail, documentation: meaning };
  });
  // Code, prices and JSON are full of `$` and `{`.
  const least = typed.startsWith('${') && placeOf(cursor) !== 'block' ? 1 : 3;
  return { typed, items, isBegun: begins(typed, items, least) };
}

function placeOf({ document, offset, before }: Cursor): 'block' | 'span' | 'prose' {
  if (document.sections.length === 0 || isInCode(document, offset - 1)) return 'block';
  return before.split('`').length % 2 === 0 ? 'span' : 'prose';
}

/** No line ends there. */
function isInOpenLink(cursor: Cursor): boolean {
  return /\]\([^\s():]*$/.test(cursor.before) && placeOf(cursor) === 'prose';
}

function documentAt(path: string, { skill, document }: Cursor): Document | undefined {
  if (!path) return document;
  if (!skill.bundle) return undefined;
  const origin = { bundle: skill.bundle, file: document.file ?? SKILL_FILE, skillFolder: skill.folder };
  const target = resolve({ form: 'link', path: path.replaceAll('%20', ' ') }, origin)?.target;
  return target?.kind === 'file' ? documentIn(skill, target.path) : undefined;
}
