import { OPENAI_YAML, openaiYamlOf } from '../../hosts/openai-yaml.js';
import { documentOf } from '../../skill/document.js';
import { lineAround } from '../../text/span.js';
import { headerRule } from '../header.js';

export const invalidOpenaiYaml = headerRule({
  id: 'invalid-openai-yaml',
  severity: 'warning',
  docs: {
    summary: 'Codex ignores `agents/openai.yaml`, or a value in it.',
    why: 'The skill still loads, but without its display name, its tools, or the policy that was to keep the model from starting it.',
    bad: { files: { [OPENAI_YAML]: 'policy:\n  allow_implicit_invocation: "no"\n' } },
    good: { files: { [OPENAI_YAML]: 'policy:\n  allow_implicit_invocation: false\n' } },
    source: 'https://developers.openai.com/codex/skills',
  },
  *check({ bundle, targets }) {
    const file = bundle?.files.get(OPENAI_YAML);
    if (!file || !targets.includes('codex')) return;
    for (const { where, fault, spoilsFile } of openaiYamlOf(bundle)?.problems ?? []) {
      const { text } = documentOf(file);
      const offset = typeof where === 'number' ? where : text.search(new RegExp(`\\b${where}["']?:`));
      yield {
        file: OPENAI_YAML,
        at: lineAround(text, Math.max(0, Math.min(offset, text.length - 1))),
        problem: `${fault}.`,
        harm: { hosts: ['codex'] },
        advice: `Until it is mended, Codex ignores ${spoilsFile ? 'the whole file' : 'this value'}.`,
      };
    }
  },
});
