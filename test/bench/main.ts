// npm run bench -- FOLDER [command] [server] [hostile] [config] [events] [triggers]
// Prints Markdown tables of times and memory, measured on copies of the skills below FOLDER.
import os from 'node:os';
import path from 'node:path';
import { Files } from '../../server/src/files/files.js';
import { findSkills } from '../../server/src/project/find-skills.js';
import { benchCommand } from './command.js';
import { benchConfig } from './config.js';
import { benchEvents } from './events.js';
import { benchHostile } from './hostile.js';
import { benchServer } from './server.js';
import { benchTriggers } from './triggers.js';

const PARTS = {
  command: benchCommand,
  server: benchServer,
  hostile: benchHostile,
  config: benchConfig,
  events: benchEvents,
  triggers: benchTriggers,
};

const [folder = 'examples', ...asked] = process.argv.slice(2);
const root = path.resolve(process.env.INIT_CWD ?? '.', folder);
const skills = findSkills(new Files(), root);
if (skills.length === 0 || asked.some((part) => !(part in PARTS))) {
  console.error(`Usage: npm run bench -- FOLDER [${Object.keys(PARTS).join('] [')}], where FOLDER holds skills.`);
  process.exit(2);
}
console.log(
  `${skills.length} skills; ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}; Node ${process.version}`,
);
for (const [name, bench] of Object.entries(PARTS))
  if (asked.length === 0 || asked.includes(name)) console.log(`\n${await bench(skills, root)}`);
