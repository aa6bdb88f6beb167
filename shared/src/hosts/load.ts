import type { Frontmatter } from '../skill/frontmatter.js';
import type { Bundle, Encoding } from '../skill/source.js';
import type { Yaml } from '../skill/yaml.js';
import { grouped, listed } from '../text/wording.js';
import { fieldInfo } from './fields.js';
import { meantFieldsOf } from './meant.js';
import { readingOf, type Reading } from './reading.js';
import { discoveryTrouble } from './steps/discover.js';
import type { Model, Verdict } from './steps/model.js';
import { alters, drops, worstOf, type Trouble } from './steps/troubles.js';
import { oneLine } from './steps/values.js';
import type { Host, HostId, HostResult } from './types.js';

/** All that the host models see of a skill. */
export interface SkillFile {
  readonly frontmatter: Frontmatter;
  /** As a host decodes it. It may stop after the frontmatter when no host reads further. */
  readonly text: string;
  readonly hasBody: boolean;
  readonly fileName?: string | undefined;
  readonly folder?: string | undefined;
  /** The folders between a skills root and the file, when it is in one. */
  readonly below?: readonly string[] | undefined;
  readonly isInsideSkill?: boolean;
  readonly size?: number;
  readonly encoding?: Encoding | undefined;
  readonly hasLoneCr?: boolean;
  readonly bundle?: Bundle | undefined;
}

export interface Load {
  readonly result: HostResult;
  /** With those that would show once the frontmatter is mended, so that each finding can name its hosts. */
  readonly troubles: readonly Trouble[];
}

export function load({ id, model }: Host, file: SkillFile): Load {
  if (!model)
    return { result: { host: id, outcome: 'unknown', reason: 'Its loader has not been measured.' }, troubles: [] };
  const { frontmatter, text, folder, bundle } = file;
  const reading = readingOf(model, text, frontmatter, file.hasLoneCr ?? false);
  const surrounding = { folder, bundle, body: text.slice(reading.cut?.bodyStart ?? 0) };
  const meant = meantFieldsOf(frontmatter);
  const actual = model.judge(reading.fields, surrounding);
  const expected = reading.fields === meant ? actual : model.judge(meant, surrounding);
  const misreading = misreadingOf({ id, model, file, reading, meant, actual, expected });

  const early = [...fileTroubles(model, file), misreading].filter(isTrouble);
  const ofFields = (reading.failure ? [] : actual.troubles).filter(isTrouble);
  const ofBody = [model.fences.needsBareClosing && !file.hasBody && emptyBody('empty-body')].filter(isTrouble);
  const worst = worstOf([...early, ...ofFields, ...ofBody]);
  const loads = worst?.outcome !== 'dropped' && worst?.outcome !== 'unknown';
  return {
    result: {
      host: id,
      outcome: worst?.outcome ?? 'intact',
      reason: worst?.reason,
      name: loads ? actual.name : undefined,
      description: loads ? actual.description : undefined,
    },
    troubles: [...early, ...(misreading ? expected.troubles.filter(isTrouble) : ofFields), ...ofBody],
  };
}

function fileTroubles(model: Model, file: SkillFile): (Trouble | false | undefined)[] {
  const { fileNames = ['SKILL.md'], discovery, mostBytes = Infinity, needsUtf8 } = model;
  const { fileName, below, size = 0, encoding = 'utf-8' } = file;
  return [
    fileName?.toLowerCase() === 'skill.md' &&
      !fileNames.includes(fileName) &&
      drops('file-name', 'It looks only for a file named SKILL.md.'),
    discovery && below && discoveryTrouble(discovery, below, file.isInsideSkill ?? false),
    size > mostBytes && drops('size', `It skips a file of more than ${grouped(mostBytes)} bytes.`),
    needsUtf8 && encoding !== 'utf-8' && drops('encoding', 'It refuses a file that is not UTF-8.'),
  ];
}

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
function misreadingOf(attempt: Attempt): Trouble | undefined {
  const { model, file, reading, actual, expected } = attempt;
  const { failure, cut } = reading;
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

function emptyBody(cause: Trouble['cause']): Trouble {
  return alters(cause, 'load the skill with no instructions');
}

function isTrouble(trouble: Trouble | false | undefined): trouble is Trouble {
  return !!trouble;
}
