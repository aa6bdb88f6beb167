import { wordCountIn } from '../../../measures/content/depth.js';
import { termsIn } from '../../../measures/description/trigger-terms.js';
import { maskSecrets } from '../../../measures/risk/secrets.js';
import { metadataOf, textOf, type Frontmatter } from '../../../skill/frontmatter.js';
import { placeOfField } from '../../../skill/skill.js';
import { memoize } from '../../../text/memo.js';
import { counted, excerpt } from '../../../text/wording.js';
import type { Rule } from '../../rule.js';
import { placeOfMetadata } from '../additions.js';

const QUOTED =
  /(?<=(?:^|[\s(])["“])[^"“”\n]{2,120}(?=["”])|(?<=(?:^|[\s(])')[^'\n]{2,120}(?='(?!\w))|(?<=「)[^「」]{2,120}(?=」)/g;

export const signalPhraseLength: Rule = {
  id: 'signal-phrase-length',
  severity: 'info',
  convention: 'checklist',
  docs: {
    summary: 'A signal phrase is not two to four words long.',
    why: 'One word matches too much and a sentence too little. The phrases are those in `metadata.signals` or `metadata.triggers`, else those that the description quotes, else its comma-separated parts.',
    bad: { header: 'metadata:\n  signals: tides, find me a launch window for tomorrow' },
    good: { header: 'metadata:\n  signals: check the tides, find launch window' },
  },
  *check(skill) {
    const misfit = misfitIn(skill.frontmatter);
    if (misfit)
      yield {
        at: misfit.key ? placeOfMetadata(skill, misfit.key) : placeOfField(skill, 'description'),
        message: misfit.message,
      };
  },
};

const misfitIn = memoize((frontmatter: Frontmatter): { key?: string; message: string } | undefined => {
  const key = ['signals', 'triggers'].find((name) => termsIn(metadataOf(frontmatter, name)).length > 0);
  const description = textOf(frontmatter, 'description') ?? '';
  const quoted = description.match(QUOTED) ?? [];
  const isProse = !key && quoted.length < 2;
  const phrases = termsIn(key ? metadataOf(frontmatter, key) : isProse ? description.replaceAll('\n', ',') : quoted);
  const misfits = phrases.filter((phrase) => wordsIn(phrase) < 2 || wordsIn(phrase) > 4);
  const [first] = misfits;
  if (first === undefined) return undefined;
  if (isProse && (2 * misfits.length > phrases.length || /\.(?:\s|$)|。/.test(description)))
    return {
      message:
        'The description gives no signal phrases. Quote a few of 2 to 4 words in it, or list them in "metadata.signals".',
    };
  const others = misfits.length > 1 ? `, and ${misfits.length - 1} more are too short or too long` : '';
  return {
    key,
    message: `"${excerpt(maskSecrets(first))}" has ${counted(wordsIn(first), 'word')}${others}. Give each signal phrase 2 to 4.`,
  };
});

function wordsIn(phrase: string): number {
  return Math.round(wordCountIn(phrase));
}
