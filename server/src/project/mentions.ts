import path from 'node:path';
import { isScript } from '../../../shared/src/measures/references/roles.js';
import type { Entry } from '../files/walk.js';

/**
 * Whether a text may lead an agent to something ignored: by its name, by a glob on its folder, or as a script that is
 * imported. It errs towards yes, since reading too much costs little and an unread script hides from every rule.
 */
export function mentionsIgnored(texts: readonly string[], { name, file, kind }: Entry): boolean {
  const words =
    kind === 'folder'
      ? [`${name}/`, `from ${name}`, `import ${name}`]
      : [name, `${path.basename(path.dirname(file))}/*`, ...(isScript(name) ? [path.parse(name).name] : [])];
  return words.some((word) => texts.some((text) => holdsWord(text, word)));
}

function holdsWord(text: string, word: string): boolean {
  const isJoined = (at: number): boolean => /[\w-]/.test(text.charAt(at));
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (!isJoined(at - 1) && !(isJoined(at + word.length - 1) && isJoined(at + word.length))) return true;
  return false;
}
