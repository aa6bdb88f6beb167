import type { Skill } from '../skill/skill.js';
import { listed } from '../text/wording.js';
import type { Host, HostId, HostResult } from './types.js';

export const HOSTS: readonly Host[] = [
  {
    id: 'claude-code',
    name: 'Claude Code',
    version: '2.1.358',
    folders: ['.claude'],
    listingBudget: { characters: 8_000, overflow: 'the least-used skills lose their descriptions', scales: true },
  },
  {
    id: 'codex',
    name: 'Codex',
    version: '0.177.3',
    folders: ['.codex'],
    listingBudget: { characters: 8_000, overflow: 'descriptions are shortened or left out', scales: true },
  },
  { id: 'gemini-cli', name: 'Gemini CLI', version: '0.61.0', folders: ['.gemini'] },
  { id: 'copilot-cli', name: 'Copilot CLI', version: '1.0.102', folders: ['.github', '.copilot'] },
  {
    id: 'vscode',
    name: 'VS Code',
    version: '1.139.1',
    folders: ['.github', '.copilot'],
    listingBudget: { characters: 15_000, overflow: 'further skills appear by name only', scales: false },
  },
  { id: 'opencode', name: 'OpenCode', version: '1.19.5', folders: ['.opencode'] },
  { id: 'skills-cli', name: 'the skills installer', version: '1.7.4' },
  { id: 'pi', name: 'pi', version: '1.10.0', folders: ['.pi'] },
  { id: 'openclaw', name: 'OpenClaw', version: '2026.9.6', folders: ['.openclaw'] },
  { id: 'claude-upload', name: 'the claude.ai upload', version: 'documentation of 2026-08-22' },
  { id: 'skills-ref', name: 'the skills-ref validator', version: '0.1.0' },
  { id: 'cursor', name: 'Cursor', version: 'documentation of August 2026', folders: ['.cursor'] },
];

const BY_ID = Object.fromEntries(HOSTS.map((host) => [host.id, host])) as Readonly<Record<HostId, Host>>;

export function hostById(id: HostId): Host {
  return BY_ID[id];
}

/** For the middle of a sentence: "Copilot CLI, pi and the skills installer". */
export function hostNames(ids: readonly HostId[]): string {
  return listed(ids.map((id) => hostById(id).name));
}

/** What every host does with the skill, in the order of `HOSTS`. */
export function hostResultsOf(_skill: Skill): readonly HostResult[] {
  return HOSTS.map((host) => ({ host: host.id, outcome: 'unknown' }));
}
