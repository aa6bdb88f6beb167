import { bySubject, endpointsOf, scriptEndpointsIn, type Endpoint } from '../../../measures/code/endpoints.js';
import type { Finding, Rule } from '../../rule.js';

const SERVER = { 'scripts/serve.sh': '#!/bin/bash\nPORT=8080\ntides serve --port "$PORT"\n' };
const VARIABLE = /^[A-Z]/;

export const inconsistentEndpoint: Rule = {
  id: 'inconsistent-endpoint',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'SKILL.md and its scripts give different ports or host names for the same thing.',
    why: 'The agent connects where the instructions say, and finds nothing there.',
    bad: { body: 'Run `scripts/serve.sh` and open http://localhost:3000.', files: SERVER },
    good: { body: 'Run `scripts/serve.sh` and open http://localhost:8080.', files: SERVER },
  },
  *check(skill) {
    const scripted = skill.bundle && scriptEndpointsIn(skill.bundle);
    if (!scripted?.size) return;
    const stated = bySubject(endpointsOf(skill));
    const reported = new Set<string>();
    for (const [subject, inScripts] of scripted) {
      // Two scripts may well serve on different ports, but one variable should have one value.
      const reference = stated.get(subject) ?? (VARIABLE.test(subject) ? inFirstFile(inScripts) : []);
      const finding = disagreement(
        reference,
        inScripts.filter(({ file }) => file !== reference[0]?.file),
      );
      const place = `${finding?.file}:${finding?.at.start}`;
      if (finding && !reported.has(place)) yield finding;
      reported.add(place);
    }
  },
};

function inFirstFile(endpoints: readonly Endpoint[]): Endpoint[] {
  return endpoints.filter(({ file }) => file === endpoints[0]?.file);
}

/** One value in common is agreement: a text may give a default beside an example of another. */
function disagreement(these: readonly Endpoint[], those: readonly Endpoint[]): Finding | undefined {
  const [[here], [there]] = [these, those];
  const values = new Set(these.map(({ value }) => value));
  if (!here || !there || those.some(({ value }) => values.has(value))) return undefined;
  return {
    at: here.at,
    file: here.file,
    message: `Here ${here.subject} is ${here.value}, but in ${there.file} it is ${there.value}. Make them agree.`,
    related: [{ at: there.at, file: there.file, message: 'The other value.' }],
  };
}
