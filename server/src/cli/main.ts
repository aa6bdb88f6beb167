#!/usr/bin/env node
import path from 'node:path';
import { parseArgs } from 'node:util';
import { analyze } from '../../../shared/src/analyze.js';
import { fixSkill } from '../../../shared/src/fix.js';
import type { HostId } from '../../../shared/src/hosts/types.js';
import { libraryOf, summarize } from '../../../shared/src/measures/library.js';
import { DEFAULT_SETTINGS, type RubricId } from '../../../shared/src/settings.js';
import { parseSkill } from '../../../shared/src/skill/skill.js';
import fs from 'node:fs';
import { runResult, skillResult } from '../reports/json.js';
import { findSkills } from '../workspace/find-skills.js';
import { relativePath, statOf } from '../workspace/paths.js';
import { readSkill } from '../workspace/read-skill.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    format: { type: 'string' },
    rubric: { type: 'string', default: 'judge' },
    host: { type: 'string', multiple: true, default: [] },
    fix: { type: 'boolean' },
    unsafe: { type: 'boolean' },
    stdio: { type: 'boolean' },
    'no-config': { type: 'boolean' },
    'no-cache': { type: 'boolean' },
  },
});
const settings = { ...DEFAULT_SETTINGS, rubric: values.rubric as RubricId, hosts: values.host as HostId[] };
const targets = (positionals.length > 1 ? positionals.slice(1) : ['.']).map((target) => path.resolve(target));
const files = targets.flatMap((target) => (statOf(target)?.isDirectory() ? findSkills(target) : [target]));
const skills = files.map((file) => parseSkill(readSkill(file)));
const library = libraryOf(skills.map(summarize));
const results = skills.map((skill) => {
  const file = skill.source.path ?? '';
  let report = analyze(skill, { library }, settings);
  if (values.fix) {
    const fixed = fixSkill(report, { unsafe: values.unsafe });
    for (const [name, text] of fixed.texts) fs.writeFileSync(name ? path.join(path.dirname(file), name) : file, text);
    report = fixed.report;
  }
  return skillResult(report, relativePath(process.cwd(), file));
});
const run = runResult(results);
process.stdout.write(`${JSON.stringify(run)}\n`);
process.exitCode = run.summary.errors > 0 ? 1 : 0;
