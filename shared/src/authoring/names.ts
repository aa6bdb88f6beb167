// Following and completing the names of skills, agents and commands.
import { posix } from 'node:path';
import { mentionsOf, prefixedIn, type NameMention } from '../measures/names/mentions.js';
import { namedIn, type Named } from '../plugins/names.js';
import { readPage } from '../plugins/parts.js';
import type { Plugin } from '../plugins/plugin.js';
import { fieldOf, parseFrontmatter, textOf } from '../skill/frontmatter.js';
import type { Tree } from '../skill/source.js';
import { contains, lineAround, touches, type Span } from '../text/span.js';
import { excerpt } from '../text/wording.js';
import { begins, type Suggestion, type Suggestions } from './complete/suggestion.js';

/** What a name stands for. */
export interface Bearer extends Pick<Named, 'kind' | 'name' | 'file'> {
  /** The name of its plugin. */
  readonly prefix: string | undefined;
  /** Below this folder the name needs no prefix. */
  readonly home: string;
}

export interface NameUse extends Span {
  /** False where the word may mean something else. */
  readonly isSure: boolean;
}

const TYPED_NAME = /(?<![\w.-])([\w-]{1,64}):([\w:-]{0,64})$/;

export function bearerOf({ kind, name, file }: Named, plugin: Plugin): Bearer {
  return { kind, name, file, prefix: plugin.name, home: plugin.root };
}

/** The plugin's skill, agent or command that a text in that plugin names at an offset. */
export function nameAt(
  text: string,
  offset: number,
  tree: Tree,
  plugin: Plugin,
): { at: Span; bearer: Bearer } | undefined {
  const line = lineAround(text, offset);
  const near = text.slice(line.start, line.end);
  const isOnPrefix = (use: Span): boolean =>
    prefixedIn(near, plugin.name).some(({ start }) => line.start + start === use.start) &&
    touches(use, offset, offset + plugin.name.length + 1);
  for (const named of namedIn(tree, plugin)) {
    const bearer = bearerOf(named, plugin);
    const at =
      near.includes(named.name) && usesOf(bearer, text, true).find((use) => touches(use, offset) || isOnPrefix(use));
    if (at) return { at, bearer };
  }
  return undefined;
}

/** `isAtHome`: the text lies below the bearer's home. */
export function usesOf(bearer: Bearer, text: string, isAtHome: boolean): NameUse[] {
  const mentions = mentionsOf(text, bearer.name);
  const frontmatter = mentions.length > 0 && isAtHome ? parseFrontmatter(text) : undefined;
  const preloads = frontmatter && bearer.kind === 'skill' ? fieldOf(frontmatter, 'skills') : undefined;
  const ownName = frontmatter && fieldOf(frontmatter, 'name');
  return mentions.flatMap((mention) => {
    const { start, end, prefix, form } = mention;
    const fits = bearer.kind === 'agent' ? form !== 'tool' && form !== 'slash' : form !== 'subagent';
    if (!fits || (ownName && contains(ownName, start))) return [];
    if (prefix !== undefined) return prefix === bearer.prefix ? { start, end, isSure: true } : [];
    const isSure = isAtHome && (preloads && contains(preloads, start) ? true : surenessOfBare(mention, text));
    return isAtHome && isSure !== undefined ? { start, end, isSure } : [];
  });
}

/** Nothing for what is no use of the name. One word is also a word of the language, and "/users" an address. */
function surenessOfBare({ name, form, start }: NameMention, text: string): boolean | undefined {
  if (form === 'tool' || form === 'subagent') return true;
  const [isCompound, isMarked] = [name.includes('-'), /["'`]\/?$/.test(text.slice(Math.max(0, start - 2), start))];
  if (form === 'slash') return isCompound || (isMarked ? false : undefined);
  if (form === 'labelled') return isCompound || isMarked || undefined;
  return form === 'quoted' && isCompound ? false : undefined;
}

/** After the plugin's prefix. `before` is the line up to the cursor. */
export function completeName(before: string, tree: Tree, plugin: Plugin): Suggestions | undefined {
  const [whole = '', prefix, typed = ''] = TYPED_NAME.exec(before) ?? [];
  if (prefix !== plugin.name) return undefined;
  const lead = before.slice(0, -whole.length);
  const isWanted = ({ kind }: Named): boolean =>
    /(?:subagent_type\W{1,6}|^agent: ?)$/.test(lead) ? kind === 'agent' : kind !== 'agent' || !lead.endsWith('/');
  const items = [...namedIn(tree, plugin)]
    .filter((named) => !named.isAlias && isWanted(named))
    .map(({ kind, name, file }): Suggestion => {
      const description =
        posix.extname(file) === '.md' ? textOf(readPage(tree, file).frontmatter, 'description') : undefined;
      return { kind: 'value', label: name, detail: kind, documentation: description && excerpt(description, 300) };
    });
  // In running text the plugin's name and a colon may end a line.
  return { typed, items, isBegun: /["'`/(]$/.test(lead) && begins(typed, items, -1) };
}
