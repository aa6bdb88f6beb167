import type { Section } from '../../markdown/types.js';
import { isInstructions } from '../../measures/references/roles.js';
import type { Frontmatter } from '../../skill/frontmatter.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { mojibakeIn } from '../../text/mojibake.js';
import { includesAny, spansOf } from '../../text/pattern.js';
import { contains, lastStartingBy, slice, type Span } from '../../text/span.js';
import { advised, excerpt } from '../../text/wording.js';
import type { Finding, Rule } from '../rule.js';
import { inBundledFiles, inSections } from '../scopes.js';

// oxlint-disable-next-line no-control-regex
const CUE = /[\0-\x08\x0B\x0C\x0E-\x1F\x7F\xC2-\xF0\uFFFD]|[\u0300-\u0327]/;
// An escape that starts a terminal's colour code and a form feed on a line of its own are meant.
// oxlint-disable-next-line no-control-regex
const CONTROL = /[\0-\x08\x0B\x0E-\x1A\x1C-\x1F\x7F]+|\x1B(?![[\]()\\])|\f(?=[a-z])/g;
const REPLACEMENT = /\uFFFD+/g;
/** Text about garbled text has to show some. */
const SUBJECTS = [
  'mojibake',
  'garble',
  'garbage',
  'special character',
  'encoding',
  'encoded',
  'utf-8',
  'utf8',
  'latin-1',
  '1252',
  'charset',
  'fffd',
  'replacement char',
  '乱码',
  '亂碼',
  '文字化け',
  '인코딩',
  'кодировк',
];
const LONGEST_SAMPLE = 24;

export const garbledText: Rule = {
  id: 'garbled-text',
  severity: 'warning',
  docs: {
    summary: 'A wrong conversion has damaged the text.',
    why: 'A control character, the replacement character U+FFFD or a run such as `â€”` stands where a letter or a sign was, and the agent reads and copies it as it is. Samples in code or quotation marks, and text about encodings, are left alone, and a null character is info, as is a U+FFFD that touches no word.',
    bad: { body: 'Allow half an hour â€” more at springs.' },
    good: { body: 'Allow half an hour — more at springs.' },
  },
  *check(skill) {
    // `wrong-encoding` speaks for a file that is not UTF-8.
    if ((skill.source.encoding ?? 'utf-8') === 'utf-8') yield* [...inFrontmatter(skill.frontmatter), ...inBody(skill)];
    yield* inFiles(skill);
  },
};

// A control character here breaks the YAML, which other rules report.
const inFrontmatter = memoize(({ text }: Frontmatter): Finding[] => (CUE.test(text) ? misreadIn(text, []) : []));

const inBody = inSections(({ text, codeSpans }: Section): Finding[] =>
  CUE.test(text) ? [...controlsIn(text), ...misreadIn(text, codeSpans)] : [],
);

const inFiles = inBundledFiles(
  (document, { encoding }) => (encoding === 'utf-8' && CUE.test(document.text) ? inBody(document) : []),
  isInstructions,
);

function controlsIn(text: string): Finding[] {
  return spansOf(text, CONTROL)
    .filter((at) => !isInQuotes(text, at))
    .map((at): Finding => {
      const code = text.charCodeAt(at.start).toString(16).toUpperCase().padStart(4, '0');
      const problem = `The control character U+${code} stands here, probably for a sign or a backslash that was lost.`;
      // No conversion leaves a lone null, while samples of hostile input hold them.
      return {
        at,
        cause: 'control',
        severity: code === '0000' ? 'info' : 'warning',
        ...advised(problem, 'Write what was meant.'),
      };
    });
}

function misreadIn(text: string, codeSpans: readonly Span[]): Finding[] {
  const isSample = (at: Span): boolean => {
    const code = lastStartingBy(codeSpans, at.start);
    return isInQuotes(text, at) || (!!code && contains(code, at.start) && code.end - code.start <= LONGEST_SAMPLE);
  };
  const lost = spansOf(text, REPLACEMENT).map((at): Finding => ({
    at,
    cause: 'replacement',
    severity: /\p{L}/u.test(text.charAt(at.start - 1) + text.charAt(at.end)) ? 'warning' : 'info',
    ...advised('A character was lost here in a conversion, and U+FFFD stands in its place.', 'Write what was meant.'),
  }));
  const misread = Array.from(mojibakeIn(text), ({ meant, ...at }): Finding => {
    const problem = `"${excerpt(slice(text, at), 20)}" is UTF-8 that was read in another encoding.`;
    return {
      at,
      cause: 'mojibake',
      ...advised(problem, meant?.trim() ? `Write "${excerpt(meant, 20)}".` : 'Write what was meant.'),
      fixes: meant ? [{ title: 'Restore the characters', safe: false, edits: () => [replace(at, meant)] }] : [],
    };
  });
  const found = [...lost, ...misread].filter(({ at }) => !isSample(at));
  return found.length > 0 && includesAny(text, SUBJECTS) ? [] : found;
}

/** By itself, as a value that is meant. */
function isInQuotes(text: string, { start, end }: Span): boolean {
  return ['""', "''", '``', '“”', '「」'].includes(`${text[start - 1]}${text[end]}`);
}
