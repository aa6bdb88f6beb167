import type { HostId } from '../ids.js';
import { isSkillFileName } from '../skill/source.js';
import { grouped } from '../text/wording.js';
import { meantFieldsOf } from './meant.js';
import { emptyBody, misreadingOf } from './misreading.js';
import { readingOf } from './reading.js';
import type { SkillFile } from './skill-file.js';
import { discoveryTrouble } from './steps/discover.js';
import type { Model, Verdict } from './steps/model.js';
import { drops, isTrouble, worstOf, type Trouble } from './steps/troubles.js';
import type { Host, HostResult } from './types.js';
import type { Shipment } from '../plugins/shipping.js';
import { shippingTrouble } from './steps/shipped.js';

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
  const isInPlugin = file.shipping?.get(id)?.isFound;
  const surrounding = { folder, bundle, isInPlugin, body: text.slice(reading.cut?.bodyStart ?? 0) };
  const meant = meantFieldsOf(frontmatter);
  const actual = model.decide(reading.fields, surrounding);
  const expected = reading.fields === meant ? actual : model.decide(meant, surrounding);
  const misreading = misreadingOf({ id, model, file, reading, meant, actual, expected });

  const ofFile = [...fileTroubles(model, file, file.shipping?.get(id)), misreading].filter(isTrouble);
  const ofFields = reading.failure ? [] : actual.troubles.filter(isTrouble);
  const ofBody = model.fences.needsBareClosing && !file.hasBody ? [emptyBody('empty-body')] : [];
  const troubles = ofFile.concat(ofFields, ofBody);
  return {
    result: resultOf(id, actual, troubles),
    troubles: misreading ? ofFile.concat(expected.troubles.filter(isTrouble), ofBody) : troubles,
  };
}

function resultOf(host: HostId, { name, description }: Verdict, troubles: readonly Trouble[]): HostResult {
  const worst = worstOf(troubles);
  if (!worst) return { host, outcome: 'intact', name, description };
  const { outcome, reason } = worst;
  if (troubles.every(({ cause }) => cause === 'chosen'))
    return { host, outcome, reason, deliberate: true, name, description };
  const loads = outcome === 'altered' || outcome === 'hidden';
  return loads ? { host, outcome, reason, name, description } : { host, outcome, reason };
}

function fileTroubles(model: Model, file: SkillFile, shipment: Shipment | undefined): (Trouble | false | undefined)[] {
  const { fileNames = ['SKILL.md'], discovery, mostBytes = Infinity, needsUtf8 } = model;
  const { fileName = '', below, size = 0, encoding = 'utf-8' } = file;
  const misplaced = discovery && below && discoveryTrouble(discovery, below, file.isInsideSkill ?? false);
  // A plugin may itself lie in a skills folder, where the host's own search finds some of its skills.
  const isFoundAsItLies = below && !misplaced && below.length > (shipment?.steps.length ?? 0);
  return [
    isSkillFileName(fileName) &&
      !fileNames.includes(fileName) &&
      drops('file-name', 'It looks only for a file named SKILL.md.'),
    shipment && !isFoundAsItLies && shippingTrouble(shipment, size),
    !shipment && misplaced,
    size > mostBytes && drops('size', `It skips a file of more than ${grouped(mostBytes)} bytes.`),
    needsUtf8 && encoding !== 'utf-8' && drops('encoding', 'It refuses a file that is not UTF-8.'),
  ];
}
