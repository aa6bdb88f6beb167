import { asLinkTarget, pathFrom } from '../../measures/references/paths.js';
import type { Reference } from '../../measures/references/types.js';
import { replace } from '../../text/edits.js';
import type { Fix } from '../rule.js';

/** A fix that makes a reference lead to `path`, written from the folder `from`. */
export function repoint(reference: Reference, { path, from }: { path: string; from: string }, safe: boolean): Fix {
  const lead = reference.path.startsWith('./') && !pathFrom(from, path).startsWith('../') ? './' : '';
  const written = `${lead}${pathFrom(from, path)}${reference.path.endsWith('/') ? '/' : ''}`;
  const text = reference.form === 'link' ? asLinkTarget(written) : written;
  return { title: `Change to ${written}`, safe, edits: () => [replace(reference.at, text)] };
}
