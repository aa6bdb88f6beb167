import type { Host } from '../types.js';

/** Its fields are documented, but not its parser or what it does with a fault. */
export const cursor: Host = {
  id: 'cursor',
  name: 'Cursor',
  version: 'documentation of August 2026',
  folders: ['.cursor'],
};
