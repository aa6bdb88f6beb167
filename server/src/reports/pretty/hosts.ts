import { hostNames } from '../../../../shared/src/hosts/index.js';
import { HOST_IDS, type HostId, type Outcome } from '../../../../shared/src/ids.js';
import { excerpt } from '../../../../shared/src/text/wording.js';
import type { SkillResult } from '../json.js';
import type { View } from '../view.js';
import { loadsIn } from '../phrases.js';
import { paint, paragraph, type Tone } from './style.js';

const TONES: Readonly<Record<Outcome, Tone>> = {
  dropped: 'red',
  hidden: 'yellow',
  altered: 'yellow',
  intact: 'green',
  unknown: 'dim',
};
const MOST_DESCRIPTION = 160;

/** What each host does with the skill and what it reads. Hosts that agree share a row. */
export function* hostLines(skill: SkillResult, view: View): Iterable<string> {
  yield paint(
    view,
    [`  Loads in ${loadsIn(skill)} hosts`, 'bold'],
    ['  not counting the two validators and Cursor', 'dim'],
  );
  for (const [outcome, tone] of Object.entries(TONES)) {
    const rows = new Map<string, HostId[]>();
    for (const id of HOST_IDS) {
      const host = skill.hosts[id];
      if (host?.outcome !== outcome) continue;
      const description =
        host.description && `"${view.verbose ? host.description : excerpt(host.description, MOST_DESCRIPTION)}"`;
      const name = host.name && host.name !== skill.name ? `Named "${excerpt(host.name)}".` : undefined;
      const detail = [host.reason, name, description && `Reads ${description}`].filter(Boolean).join(' ');
      rows.set(detail, [...(rows.get(detail) ?? []), id]);
    }
    for (const [detail, ids] of rows) {
      yield* paragraph(view, ['    ', [outcome.padEnd(9), tone]], hostNames(ids));
      if (detail) yield* paragraph(view, [' '.repeat(13)], detail, 'dim');
    }
  }
}
