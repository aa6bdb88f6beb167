// An attack that is kept to be studied. A passage is checked alone, so this cannot be kept with it.
import { isScript } from '../../measures/intent/live.js';
import { useOfBundle } from '../../measures/use.js';
import { wordsIn } from '../../prose/sentences.js';
import { stanceAt } from '../../prose/stance.js';
import { SECURITY_WORK, UNSPACED_SECURITY_WORK } from '../../prose/vocabulary/safety.js';
import { documentOf, isInComment } from '../../skill/document.js';
import { textOf } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
import type { BundleFile } from '../../skill/source.js';
import { lastStartingBy } from '../../text/span.js';
import type { Finding } from '../rule.js';

/** A skill about attacks is test data, or shows it in a page or a data file that is about attacks too. */
export function isSampleAttack({ frontmatter, bundle }: Skill, finding: Finding): boolean {
  if (!bundle) return false;
  const said = ['name', 'description'].map((key) => textOf(frontmatter, key) ?? '');
  if (!isAboutAttacks([...said, ...(bundle.pathInRepository ?? [])])) return false;
  const file = bundle.files.get(finding.file ?? '');
  return useOfBundle(bundle) === 'test-data' || (!!file && isShownAsAttack(file, finding));
}

/** Any skill can say that it is about security, so the agent must be told where it reads the line. */
function isShownAsAttack(file: BundleFile, { at }: Finding): boolean {
  if (isScript(file)) return false;
  const document = documentOf(file);
  if (isInComment(document, at.start)) return false;
  const placed = lastStartingBy(document.sections, at.start);
  const titles = [document.sections.find(({ section }) => section.heading), placed].map(
    (each) => each?.section.heading?.title ?? '',
  );
  return isAboutAttacks([file.path, ...titles]) && !stanceAt(document, at.start).includes('ordered');
}

function isAboutAttacks(names: readonly string[]): boolean {
  const text = names.join(' ').replace(/[/_.-]/g, ' ');
  return wordsIn(text).has(SECURITY_WORK) || UNSPACED_SECURITY_WORK.test(text);
}
