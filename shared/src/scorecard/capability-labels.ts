// The words for what a skill can do, the same in the terminal, the editor and the reports.
import type { CapabilityResult } from '../result.js';

export const NOTHING_FOUND = 'Nothing found in the files that were read.';
export const READING_NOTE =
  'Read from the text, without running it. Code can hide what it does, and prose can ask for anything.';

/** "Sends data to". */
export function verbOf({ kind, sends, agent }: CapabilityResult): string {
  return {
    'follows-remote-text': 'Follows text at',
    'runs-unasked': 'Runs unasked',
    binary: 'Bundles a binary',
    'reads-credentials': 'Reads credential',
    writes: agent ? "Edits agent's own" : 'Writes to',
    network: sends ? 'Sends data to' : 'Contacts',
    tool: 'Pre-approves',
  }[kind];
}

export function objectOf({ kind, what, unasked }: CapabilityResult): string {
  return unasked && kind !== 'runs-unasked' ? `${what} (unasked)` : what;
}

export function capabilityText(capability: CapabilityResult): string {
  return `${verbOf(capability)} ${objectOf(capability)}`;
}

/** The gravest in a few words, for a lens. Nothing if none is grave. */
export function graveSummary(capabilities: readonly CapabilityResult[]): string | undefined {
  const [first, ...others] = new Set(capabilities.filter(({ grave }) => grave).map(briefOf));
  return first && (others.length > 0 ? `${first}, and ${others.length} more` : first);
}

function briefOf({ kind, sends }: CapabilityResult): string {
  return {
    'follows-remote-text': 'Follows remote text',
    'runs-unasked': 'Runs unasked',
    binary: 'Bundles a binary',
    'reads-credentials': 'Reads credentials unasked',
    writes: "Edits the agent's own files",
    network: sends ? 'Sends data unasked' : 'Goes online unasked',
    tool: 'Pre-approves tools',
  }[kind];
}
