// The parts that a plugin's README still lists, and that the plugin no longer has.
import { within } from '../../plugins/files.js';
import { findNamed } from '../../plugins/names.js';
import type { Plugin } from '../../plugins/plugin.js';
import { readmeOf } from '../../plugins/texts.js';
import type { Tree } from '../../skill/source.js';
import { memoizeWith, recent } from '../../text/memo.js';
import { isForeign } from './foreign.js';

export interface LostPart {
  readonly name: string;
  /** The list is plainly one of parts. Any other may be of programs or steps, so only a call shows the name to be a part's. */
  readonly isSure: boolean;
}

interface List {
  readonly names: readonly string[];
  /** Its heading speaks of parts, or its items are written as commands or as their files. */
  readonly isOfParts: boolean;
  /** It comes first under a heading that says no more than "Agents" or "Available skills". */
  readonly isInventory: boolean;
}

/** The name that leads an item of a list, a row of a table or a branch of a tree. */
const LISTED = /^[\s│]*(?:[-*|]|\d+\.|[├└]─+) [\s*`[/@]*(?:[\w-]+:(?=\w)|(?:agents|commands|skills)\/)?([a-z][\w-]*)/;
/** A table of all parts may give the kind before the name. */
const KIND_CELL = /^\| *(?:(?:sub)?agent|skill|command) *(?=\| *[`[*/])/i;
const LINKS_AWAY = /^[^\]]{0,80}\]\(https?:/;
const AS_A_PART = /^\W*\/\w|^\W*[\w/-]+\.md\b|[├└]/;
const SPEAKS_OF_PARTS = /agent|skill|command/i;
const INVENTORY = /^#+\W*(?:available |included |slash )?(?:(?:sub)?agents?|skills?|commands?)(?: included)?[\W\d]*$/i;
const USUAL_FOLDERS = ['skills', 'agents', 'commands'];
const OWN_FOR_EACH_LOST = 4;

export const lostPartsOf = memoizeWith((tree: Tree, plugin: Plugin): readonly LostPart[] => {
  const lists = listsIn(readmeOf(tree, plugin));
  if (lists.length === 0) return [];
  // Each skill asks, so the lists are told apart by the names of files, and no part is read for a sound one.
  const files = USUAL_FOLDERS.flatMap((folder) => tree.listFolder(within(plugin.root, folder)) ?? []);
  const own = new Set(files.map((file) => file.replace(/\.md$/, '')));
  const suspects = lists.flatMap(({ names, isOfParts, isInventory }) => {
    const absent = names.filter((name) => !own.has(name));
    const present = names.length - absent.length;
    const isAlone = absent.length === 1;
    const isSure =
      (isAlone && (isInventory || (isOfParts && present > 1))) || present >= OWN_FOR_EACH_LOST * absent.length;
    return isSure || (isAlone && present > 0) ? absent.map((name) => ({ name, isSure })) : [];
  });
  return suspects.filter(({ name }) => !findNamed(tree, plugin, name) && !isForeign(tree, plugin, name));
});

const listsIn = recent((readme: string): readonly List[] => {
  const lists: List[] = [];
  let [items, heading, isFirst] = [[] as string[], '', false];
  for (const line of [...readme.split('\n'), '']) {
    if (LISTED.test(line) || KIND_CELL.test(line)) items.push(LINKS_AWAY.test(line) ? '' : line);
    else if (items.length > 0) {
      const ofKinds = items.filter((item) => KIND_CELL.test(item));
      if (ofKinds.length > 0) items = ofKinds;
      lists.push({
        names: [...new Set(items.flatMap((item) => LISTED.exec(item.replace(KIND_CELL, ''))?.[1] ?? []))],
        isOfParts: ofKinds.length > 0 || SPEAKS_OF_PARTS.test(heading) || items.every((item) => AS_A_PART.test(item)),
        isInventory: isFirst && INVENTORY.test(heading),
      });
      [items, isFirst] = [[], false];
    }
    if (line.startsWith('#')) [heading, isFirst] = [line, true];
  }
  return lists;
}, 16);
