// What a skill can do, in the scorecard.
import {
  capabilityText,
  NOTHING_FOUND,
  READING_NOTE,
  graveSummary,
} from '../../../../shared/src/scorecard/capability-labels.js';
import type { PlaceResult, SkillResult } from '../json.js';
import { placeInSkill } from '../phrases.js';
import { element, type Content, type Markup } from './markup.js';
import { jump, section, shortList } from './parts.js';

const SHOWN = 5;
/** The panel is drawn again for every key. */
const MOST = 100;

export function capabilitiesSection(skill: SkillResult): Content {
  const { capabilities, unread, uri } = skill;
  if (capabilities.length + unread.length === 0) return uri && section('capabilities', 'What it can do', NOTHING_FOUND);
  const row = (place: PlaceResult, text: string, [mark, tone, label]: readonly [string, string, string]): Markup =>
    element(
      'li.loss',
      {},
      jump(
        'reason',
        place.location,
        element(`span.points.${tone}`, { role: 'img', 'aria-label': label }, mark),
        element('span.advice', {}, text, element('span.note', {}, placeInSkill(skill, place))),
      ),
    );
  const rows = capabilities
    .slice(0, MOST)
    .map((each) => row(each, capabilityText(each), each.grave ? ['△', 'fair', 'grave'] : ['·', 'plain', 'capability']));
  const gaps = unread.slice(0, MOST).map((gap) => row(gap, gap.what, ['?', 'plain', 'not known']));
  return section(
    'capabilities',
    'What it can do',
    graveSummary(capabilities) ?? '',
    rows.length > 0 && shortList(rows, SHOWN),
    gaps.length > 0 && element('div', { 'data-key': 'unread' }, element('h3', {}, 'Not known'), shortList(gaps)),
    element('p.note', {}, READING_NOTE),
  );
}
