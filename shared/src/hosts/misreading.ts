import type { HostId } from '../ids.js';
import type { Yaml } from '../skill/yaml.js';
import { listed } from '../text/wording.js';
import { fieldInfo } from './fields.js';
import type { Reading } from './reading.js';
import type { SkillFile } from './skill-file.js';
import type { Model, Verdict } from './steps/model.js';
import { alters, isTrouble, worstOf, type Trouble } from './steps/troubles.js';
import { oneLine } from './steps/values.js';

interface Attempt {
  readonly id: HostId;
  readonly model: Model;
  readonly file: SkillFile;
  readonly reading: Reading;
  readonly meant: Yaml;
  /** The host's verdict on what it read, and on what the author meant. */
  readonly actual: Verdict;
  readonly expected: Verdict;
}

/** The harm that comes from how the host cuts and parses the frontmatter, whatever the fields say. */
export function misreadingOf(attempt: Attempt): Trouble | undefined {
  const { model, file, reading, actual, expected } = attempt;
  const { failure, cut } = reading;
  if (actual === expected && isCutAsMeant(reading, file)) return undefined;
  if (failure && (!model.tolerant || failure.outcome === 'unknown')) return failure;
  const troubles = actual.troubles.filter(isTrouble);
  if (failure) {
    const outcome = worstOf(troubles)?.outcome ?? 'altered';
    const effect = file.frontmatter.open ? 'ignore every field' : 'take the first line of text for the description';
    const ignoring = alters('frontmatter', effect);
    const result = outcome === 'hidden' ? 'It does not offer the skill to the model.' : ignoring.reason;
    return { ...ignoring, outcome, reason: `${failure.reason} ${result}` };
  }
  const isExpected = ({ cause, key }: Trouble): boolean =>
    expected.troubles.some((other) => other && other.cause === cause && other.key === key);
  const surprise = actual === expected ? undefined : worstOf(troubles.filter((trouble) => !isExpected(trouble)));
  if (surprise && surprise.outcome !== 'altered') return { ...surprise, cause: 'frontmatter', key: undefined };
  if (cut && cut.end < file.frontmatter.yaml.end) return alters('frontmatter', 'end the frontmatter early');
  if (cut && file.hasBody && losesBody(model, file.text, cut.bodyStart)) return emptyBody('frontmatter');
  return actual === expected ? undefined : differenceOf(attempt);
}

function isCutAsMeant({ cut }: Reading, { frontmatter, text }: SkillFile): boolean {
  return cut?.end === frontmatter.yaml.end && text[cut.bodyStart] === '\n';
}

function losesBody({ fences }: Model, text: string, bodyStart: number): boolean {
  return fences.needsBareClosing ? text[bodyStart] !== '\n' : bodyStart === text.length;
}

function differenceOf({ id, reading, meant, actual, expected }: Attempt): Trouble | undefined {
  const [read = '', written = ''] = [actual.description, expected.description];
  if (read !== written && oneLine(read) !== oneLine(written)) {
    const unquoted = (text: string): string => oneLine(text).replace(/["']/g, '');
    const isCut = unquoted(read).length < unquoted(written).length && unquoted(written).startsWith(unquoted(read));
    return alters(
      'frontmatter',
      isCut ? 'cut the description short' : 'read other text as the description',
      'description',
    );
  }
  const lost = [...meant.values.keys()].filter(
    (key) =>
      key !== 'name' && key !== 'description' && !reading.fields.values.has(key) && fieldInfo(key)?.hosts.includes(id),
  );
  return lost.length > 0 ? alters('frontmatter', `ignore ${listed(lost)}`) : undefined;
}

export function emptyBody(cause: Trouble['cause']): Trouble {
  return alters(cause, 'load the skill with no instructions');
}
