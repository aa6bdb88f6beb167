// `npm run promise` adds today's names to the list that later releases are held to. It never takes one out.
import fs from 'node:fs';
import { currentSurface, PROMISED } from '../test/support/surface.js';

const promised = JSON.parse(fs.readFileSync(PROMISED, 'utf8')) as Record<string, string[]>;
for (const [kind, names] of Object.entries(await currentSurface()))
  promised[kind] = [...new Set([...(promised[kind] ?? []), ...names])].sort();
fs.writeFileSync(PROMISED, `${JSON.stringify(promised, undefined, 2)}\n`);
