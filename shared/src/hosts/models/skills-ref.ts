import type { Yaml } from '../../skill/yaml.js';
import { DASHES_ANYWHERE } from '../steps/cut.js';
import type { ReadYaml } from '../steps/model.js';
import { parseLikePython, refused, refuseDuplicates } from '../steps/parsers.js';
import { decideBySpecification } from '../steps/specification.js';
import { scalarIn } from '../steps/values.js';
import type { Host } from '../types.js';

export const skillsRef: Host = {
  id: 'skills-ref',
  name: 'the skills-ref validator',
  version: '0.1.0',
  model: {
    notes: {
      fences: 'No byte-order mark. Ends at the next `---` anywhere, even inside a value or a comment.',
      yaml: 'No repair. Refuses `[ ]` and `{ }` collections, anchors, tags and duplicate keys.',
      fields: "Only the specification's six fields, with its limits in code points. The name must be the folder's.",
    },
    fileNames: ['SKILL.md', 'skill.md'],
    needsUtf8: true,
    fences: { opening: /^---(?: *\n)?/, closing: DASHES_ANYWHERE, knowsLoneCr: true },
    parse,
    decide: (fields, { folder }) => decideBySpecification(fields, folder, scalarIn),
  },
};

function parse(text: string, read: ReadYaml): Yaml {
  const yaml = refuseDuplicates(parseLikePython(text, read));
  const { flow, anchor, tag } = yaml.uses;
  return (flow ?? anchor ?? tag) ? refused(text, 'REFUSED_SYNTAX') : yaml;
}
