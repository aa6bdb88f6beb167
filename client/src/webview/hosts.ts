import type { HostCard, Outcome, Scorecard } from '../../../shared/src/protocol.js';
import { element, type Child } from './dom.js';
import { prose, section, type Tone } from './parts.js';

const OUTCOMES: Readonly<Record<Outcome, { readonly words: string; readonly tone: Tone }>> = {
  intact: { words: '✓ Loads', tone: 'good' },
  altered: { words: '△ Reads other text', tone: 'fair' },
  hidden: { words: '△ Hidden from the model', tone: 'fair' },
  dropped: { words: '✕ Does not load', tone: 'poor' },
  unknown: { words: 'Unknown', tone: 'plain' },
};

export function hostsSection({ hosts, hostSummary }: Scorecard): HTMLElement {
  const others = hosts.filter(({ target }) => !target);
  return section(
    'hosts',
    'Hosts',
    hostSummary,
    hosts.filter(({ target }) => target).map(hostGroup),
    others.length > 0 && element('h3', {}, 'Not targeted'),
    others.map(hostGroup),
  );
}

function hostGroup(host: HostCard): HTMLElement {
  const { words, tone } = OUTCOMES[host.outcome];
  // Trouble with a target is spelt out at once; for any other host, on request.
  const urgent = host.target && tone !== 'good' && tone !== 'plain';
  const reason = host.reason && element('span.why', {}, prose(host.reason));
  return element(
    'details.host',
    { 'data-key': host.id },
    element(
      'summary.row',
      {},
      element('span.name', {}, host.label),
      element(`span.${host.target ? tone : 'plain'}`, {}, words),
      urgent && reason,
    ),
    element('dl', {}, term('Why', !urgent && reason), term('Name', host.name), term('Description', host.description)),
    urgent && !host.name && !host.description && element('p.note', {}, 'It reads nothing of this skill.'),
  );
}

function term(name: string, value: Child): Child {
  return value && [element('dt', {}, name), element('dd', {}, value)];
}
