import { anchorsOf, findAnchor } from '../../measures/references/anchors.js';
import { SKILL_FILE } from '../../measures/references/types.js';
import type { Document } from '../../skill/document.js';
import { documentIn } from '../../skill/skill.js';
import { replace } from '../../text/edits.js';
import { memoize } from '../../text/memo.js';
import { nearest } from '../../text/nearest.js';
import { shift } from '../../text/span.js';
import { excerpt } from '../../text/wording.js';
import type { Rule } from '../rule.js';
import { fromReferences } from './scopes.js';

const LINE_OR_BLANK = /^(?:|L\d+(?:-L?\d+)?)$|[{<$]/;
const MOST_COMPARED = 500;

export const missingAnchor: Rule = {
  id: 'missing-anchor',
  severity: 'info',
  docs: {
    summary: 'A link leads to a heading that is not there.',
    why: 'It is usually left over from a renamed or removed section, and sends the agent looking for text that is gone. The file itself still opens, so the agent mostly finds its way.',
    bad: { body: 'At full moon see [springs](#spring-times).\n\n## Spring tides\n\nAdd half a metre.' },
    good: { body: 'At full moon see [springs](#spring-tides).\n\n## Spring tides\n\nAdd half a metre.' },
  },
  *check(skill) {
    for (const { value, start, file } of anchoredLinks(skill)) {
      const document = documentIn(skill, value.path === SKILL_FILE ? undefined : value.path);
      if (document.sections.length === 0 || findAnchor(document, value.name)) continue;
      const at = shift(value.at, start);
      const meant = nearestAnchor(document, value.name);
      const where = document.file === file ? 'This file' : value.path;
      yield {
        at,
        file,
        message: `${where} has no heading #${excerpt(value.name)}. ${meant ? `Did you mean #${meant}?` : 'Link to one that it has.'}`,
        fixes: meant ? [{ title: `Change to #${meant}`, safe: false, edits: () => [replace(at, meant)] }] : undefined,
      };
    }
  },
};

const anchoredLinks = fromReferences(({ form, anchor, target }) =>
  form === 'link' && anchor && target.kind === 'file' && anchor.name !== 'top' && !LINE_OR_BLANK.test(anchor.name)
    ? { ...anchor, path: target.path }
    : undefined,
);

const suggestions = memoize<Document, Map<string, string | undefined>>(() => new Map());

/** A misspelling, or a heading that has since gained a number or a few words. */
function nearestAnchor(document: Document, wanted: string): string | undefined {
  const known = suggestions(document);
  if (!known.has(wanted)) {
    const names = anchorsOf(document)
      .slice(0, MOST_COMPARED)
      .map(({ name }) => name);
    const longer = names.filter((name) => `-${name}-`.includes(`-${wanted.toLowerCase()}-`));
    known.set(wanted, longer.length === 1 ? longer[0] : nearest(wanted, names, Math.ceil(wanted.length / 5)));
  }
  return known.get(wanted);
}
