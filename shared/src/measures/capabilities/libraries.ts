// What a script can do by the libraries that it imports.
import { anyOf, matchesOf } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { lineAround, matchSpan } from '../../text/span.js';
import type { Code, Language } from './code-text.js';
import { CREDENTIAL_LIBRARIES, SERVICE_LIBRARIES } from './remotes.js';
import { named } from './transfers.js';
import type { Act } from './types.js';

const IMPORT: Readonly<Record<Language, RegExp>> = {
  python: anyOf([/\bfrom ([\w.]{1,80}) import \(?(\w+)/, /\bimport ([\w.]{1,80}(?:, ?[\w.]{1,80}){0,20})/], 'g'),
  javascript: /(?:\bfrom |\bimport ?\(?|\brequire\()["']([@\w][^"'\n]{0,80})["']/g,
};

const LIBRARIES: ReadonlyMap<string, Pick<Act, 'kind' | 'what'>> = new Map(
  (
    [
      ['network', SERVICE_LIBRARIES],
      ['reads-credentials', CREDENTIAL_LIBRARIES],
    ] as const
  ).flatMap(([kind, table]) =>
    table.flatMap(([names, what]) => names.split(' ').map((name) => [name, { kind, what }] as const)),
  ),
);

const NAMES_CLIENT = /^(?:@|py)?([a-z]+)(?:[_-](?:sdk|utils|py|js))?$/;
const KNOWN_BY_CALL = setOf('openai anthropic google secret secrets token crypto email');

export const LIBRARY_NAMES: readonly string[] = [...LIBRARIES.keys()];

/** One that is not known here is a client if it bears the name of one of the script's `keys`. */
export function librariesIn({ text, bare }: Code, language: Language, keys: readonly Act[]): Act[] {
  const services = keys.map(({ what }) => what.toLowerCase().split('_', 1)[0] ?? '').filter(({ length }) => length > 4);
  return [...matchesOf(language === 'python' ? bare : text, IMPORT[language])].flatMap((match) => {
    if (bare[match.index] === ' ' || text.startsWith('import type ', lineAround(text, match.index).start)) return [];
    const [, module = '', member, list] = match;
    const names = list?.split(/, ?/) ?? [member ? `${module}.${member}` : module];
    const separator = language === 'python' ? '.' : '/';
    return names.flatMap((name) => {
      const [top = '', below] = name.split(separator);
      const known = LIBRARIES.get(`${top}${separator}${below}`) ?? LIBRARIES.get(top);
      if (known) return { ...known, at: matchSpan(match) };
      const service = services.find((each) => NAMES_CLIENT.exec(top)?.[1] === each && !KNOWN_BY_CALL.has(each));
      return service ? named(`the service behind ${top.replace('@', '')}`, matchSpan(match)) : [];
    });
  });
}
