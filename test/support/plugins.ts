// A small marketplace with nothing wrong in it.
import { skill } from './cli.js';

export const json = (value) => `${JSON.stringify(value, undefined, 2)}\n`;
export const manifest = (more = {}) => json({ name: 'harbour', ...more });
export const marketplace = (...plugins) => json({ name: 'coast', owner: { name: 'Ada' }, plugins });

export const [MARKETPLACE, MANIFEST] = ['.claude-plugin/marketplace.json', 'harbour/.claude-plugin/plugin.json'];
export const [TIDES, KNOTS] = ['harbour/skills/tide-tables/SKILL.md', 'harbour/extras/knots/SKILL.md'];
export const [SAIL, PILOT] = ['harbour/commands/sail.md', 'harbour/agents/pilot.md'];

export const HARBOUR = {
  [MARKETPLACE]: marketplace({ name: 'harbour', source: './harbour' }),
  [MANIFEST]: manifest({ skills: './extras' }),
  [TIDES]: skill('tide-tables', '\nThen start the `harbour:pilot` agent, and have the user run `/harbour:sail`.\n'),
  [KNOTS]: skill('knots'),
  [SAIL]: 'Use the `harbour:tide-tables` skill first.\n',
  [PILOT]: '---\nname: pilot\ndescription: Plans a way into port.\nskills: [tide-tables]\n---\nName each buoy.\n',
};
