import type { Host } from '../types.js';

/** Its fields are documented, but not its parser or what it does with a fault. */
export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  version: 'documentation of August 2026',
  folders: ['.cursor'],
  installs: {
    project: ['.cursor', '.agents', '.claude', '.codex'],
    user: ['.cursor', '.agents', '.claude', '.codex'],
    clash: 'unknown',
    unknown: [
      'Its loader has not been measured, so every skill is taken to load. Where it keeps plugins is not known.',
    ],
  },
};
