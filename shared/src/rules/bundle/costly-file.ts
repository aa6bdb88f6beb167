import { referredOf } from '../../measures/references/referred.js';
import { isInstructions } from '../../measures/references/roles.js';
import { fileTokensOf } from '../../measures/size.js';
import { documentOf } from '../../skill/document.js';
import { firstLineOf } from '../../skill/skill.js';
import type { Bundle } from '../../skill/source.js';
import { memoizeWith } from '../../text/memo.js';
import { counted } from '../../text/wording.js';
import { optionOf, type Finding, type Rule } from '../rule.js';

const BODY = 'For a minor port, read [the corrections](references/harbours.md).';

export const costlyFile: Rule = {
  id: 'costly-file',
  severity: 'hint',
  options: { tokens: 10_000 },
  docs: {
    summary: 'A reference file takes more than 10,000 tokens.',
    why: 'An agent that needs one fact from it pays for all of it, or reads only the start and misses the fact.',
    bad: {
      body: BODY,
      files: { 'references/harbours.md': '- Dover: add 12 minutes to each high water.\n'.repeat(1_000) },
      shown: 'references/harbours.md, with the corrections for a thousand harbours.',
    },
    good: {
      body: BODY,
      files: { 'references/harbours.md': '- Dover: add 12 minutes to each high water.' },
      shown: 'One file for each coast, and a line in SKILL.md that says which to read.',
    },
  },
  check: (skill, context) =>
    skill.bundle ? filesOver(skill.bundle, optionOf(costlyFile, 'tokens', context), referredOf(skill)) : [],
};

const filesOver = memoizeWith((bundle: Bundle, most: number, referred: ReadonlySet<string>): Finding[] =>
  [...bundle.files.values()]
    .filter((file) => file.text && fileTokensOf(file) > most && isInstructions(file.path, referred))
    .map((file) => ({
      file: file.path,
      at: firstLineOf(documentOf(file)),
      message: `Reading this file costs about ${counted(fileTokensOf(file), 'token')}. Split it by topic, or say in SKILL.md what to search it for.`,
    })),
);
