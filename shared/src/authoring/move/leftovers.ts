// Whatever else spells the name of a bundled file that moves. It may mean that file, so the author gets to see it.
import { posix } from 'node:path';
import { stemOf } from '../../measures/references/paths.js';
import { isScript } from '../../measures/references/roles.js';
import { literally, matchesOf } from '../../text/pattern.js';
import { matchSpan } from '../../text/span.js';
import { isAtOrBelow, type Follower, type Holder, type Moving } from './moving.js';
import { quoted } from './quoting.js';

const REACH = 200;

export function* leftovers({ document, top }: Holder, moving: Moving): Generator<Follower> {
  const { text } = document;
  for (const { from, to } of moving.moves) {
    if (from === top || !isAtOrBelow(top, from)) continue;
    const [name, newName] = [posix.basename(from), posix.basename(to)];
    const isFolder = moving.kindOf(from) === 'folder';
    const whole = isFolder ? `${literally(name)}(?=/)|(?<=["'])${literally(name)}(?=["'])` : literally(name);
    const module = `(?<=(?:\\bimport|\\bfrom|\\brequire|\\bimport_module|-m)[ ("']{1,3}[\\w./]{0,80})${literally(stemOf(name))}`;
    const spellings = new RegExp(`(?<![\\w-])(?:${whole}|(${isScript(name) ? module : '(?!)'}))(?![\\w-]|\\.\\w)`, 'g');

    for (const match of matchesOf(text, spellings)) {
      const at = matchSpan(match);
      const before = /\S*$/.exec(text.slice(Math.max(0, at.start - REACH), at.start))?.[0] ?? '';
      const parent = /(?<![\w$.-])([\w.-]*\w)\/$/.exec(before)?.[1];
      const child = /^\/([\w.-]*\w)/.exec(text.slice(at.end, at.end + REACH))?.[1];
      const isAnother =
        parent &&
        ![posix.basename(posix.dirname(from)), 'skill'].some((own) => parent.toLowerCase().includes(own.toLowerCase()));
      if (before.includes('://') || isAnother || (child && !moving.kindOf(`${from}/${child}`))) continue;
      yield posix.dirname(from) === posix.dirname(to)
        ? quoted({ ...at, isSure: false, text: match[1] ? stemOf(newName) : newName }, document)
        : { ...at, isSure: false, problem: `it may mean ${name}, which moves to another folder` };
    }
  }
}
