import { choiceText, lackingText, WORD_MATCH_NOTE } from '../../../../shared/src/scorecard/trigger-labels.js';
import { excerpt } from '../../../../shared/src/text/wording.js';
import type { TriedRequest } from '../../../../shared/src/trigger-result.js';
import { paint, paragraph, table, type Cell, type Screen } from '../pretty/style.js';

const MOST_SHOWN = 5;
const LONGEST_REQUEST = 300;

export function* prettyTried(tried: readonly TriedRequest[], among: string, screen: Screen): Iterable<string> {
  for (const each of tried) yield `${linesOf(each, screen).join('\n')}\n\n`;
  const advice = tried.some(({ choice }) => choice) ? '' : ' --judge asks one.';
  yield `${paragraph(screen, [], `${among} ${WORD_MATCH_NOTE}${advice}`, 'dim').join('\n')}\n`;
}

function linesOf(tried: TriedRequest, screen: Screen): string[] {
  const { request, candidates, lacking, choice } = tried;
  const rows = candidates
    .slice(0, MOST_SHOWN)
    .map(({ name, score, words }, i): Cell[] => [
      i === 0 ? [name, 'bold'] : name,
      score.toFixed(1),
      [words.join(', '), 'dim'],
    ]);
  return [
    ...paragraph(screen, [], `"${excerpt(request, LONGEST_REQUEST)}"`, 'bold'),
    ...table(screen, 'lrl', rows),
    paint(screen, '  Word match: ', verdictOf(tried)),
    ...(lacking ? paragraph(screen, ['  '], `${lacking.name} may fit better: ${lackingText(lacking.words)}.`) : []),
    ...(choice ? paragraph(screen, [`  ${choice.model}: `], choiceText(choice), 'bold') : []),
  ];
}

function verdictOf({ clear, candidates: [first, second], byName }: TriedRequest): Cell {
  if (byName) return [`not needed, since this command starts ${byName} by name.`, 'green'];
  if (!first) return ['no skill shares a word with it.', 'yellow'];
  return clear
    ? [`${first.name} leads clearly.`, 'green']
    : [`not clear; ${second?.name} is close to ${first.name}.`, 'yellow'];
}
