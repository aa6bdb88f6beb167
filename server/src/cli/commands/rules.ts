import { placesCiting } from '../../../../shared/src/rubrics/losses.js';
import { exampleText } from '../../../../shared/src/rules/example.js';
import { ruleById, RULES, RULES_BY_TOPIC } from '../../../../shared/src/rules/index.js';
import type { Rule } from '../../../../shared/src/rules/rule.js';
import { WHOLE_FILE } from '../../../../shared/src/suppressions.js';
import { unknownWord } from '../../../../shared/src/text/choices.js';
import { counted } from '../../../../shared/src/text/wording.js';
import { paint, paragraph, SEVERITY_TONES, type Cell, type Screen } from '../../reports/pretty/style.js';
import { UserError } from '../../workspace/user-error.js';
import type { RunOptions } from '../options.js';
import { print, screenFor } from '../terminal.js';

type Options = Pick<RunOptions, 'format' | 'out'>;

export function rules({ format, out }: Options): Promise<void> {
  return show(format === 'json' ? [json(RULES.map(entryOf))] : catalogueLines(screenFor(out)), out);
}

export function explain(id: string, { format, out }: Options): Promise<void> {
  const rule = ruleById(id);
  if (!rule)
    throw new UserError(
      `${unknownWord(
        'rule',
        id,
        RULES.map((each) => each.id),
      )} "skillgauge rules" lists them all.`,
    );
  const examples = { bad: exampleText(rule.docs.bad), good: exampleText(rule.docs.good) };
  return show(
    format === 'json' ? [json({ ...entryOf(rule), ...examples })] : explanationLines(rule, screenFor(out)),
    out,
  );
}

function entryOf(rule: Rule): object {
  const { id, severity, convention, options, docs } = rule;
  const [topic] = Object.entries(RULES_BY_TOPIC).find(([, members]) => members.includes(rule)) ?? [];
  return { id, severity, topic, summary: docs.summary, why: docs.why, source: docs.source, convention, options };
}

function* catalogueLines(screen: Screen): Iterable<string> {
  const width = Math.max(...RULES.map(({ id }) => id.length)) + 2;
  for (const [topic, members] of Object.entries(RULES_BY_TOPIC)) {
    yield paint(screen, [topic, 'bold']);
    for (const { id, severity, convention, docs } of members) {
      const lead: Cell[] = [`  ${id.padEnd(width)}`, [severity.padEnd(9), SEVERITY_TONES[severity]]];
      yield* paragraph(screen, lead, convention ? `${docs.summary} (${convention})` : docs.summary);
    }
    yield '';
  }
  yield* paragraph(
    screen,
    [],
    `${counted(RULES.length, 'rule')}. "skillgauge explain RULE" gives the reason and examples for one.`,
  );
}

function* explanationLines(rule: Rule, screen: Screen): Iterable<string> {
  const { id, severity, convention, options = {}, docs } = rule;
  yield paint(screen, [id, 'bold'], '  ', [severity, SEVERITY_TONES[severity]]);
  yield* [...paragraph(screen, [], docs.summary), '', ...paragraph(screen, [], docs.why)];
  for (const [title, example] of [
    [['Bad', 'red'], docs.bad],
    [['Good', 'green'], docs.good],
  ] as const) {
    yield* ['', paint(screen, title)];
    for (const line of exampleText(example).split('\n')) yield* exampleLines(line.replaceAll('\t', '→   '), screen);
  }
  const costs = placesCiting(rule);
  const facts = {
    Shown: convention && `while the ${convention} rubric leads, or when the config gives it a severity`,
    Costs: costs.join(', '),
    Options: Object.entries(options)
      .map(([name, value]) => `${name}: ${value}`)
      .join(', '),
    Source: docs.source,
    Silence: `<!-- ${WHOLE_FILE} ${id} -- reason --> in the body, or "${id}: off" under "rules" in .skillgauge.yaml`,
  };
  yield '';
  for (const [label, text] of Object.entries(facts))
    if (text) yield* paragraph(screen, [[label.padEnd(9), 'dim']], text);
}

/** A line that is too long goes on under a broken margin, which shows that it is still one line. */
function exampleLines(line: string, screen: Screen): string[] {
  const [first = '', ...rest] = paragraph({ ...screen, colour: false }, ['    '], line).map((part) => part.slice(4));
  return [paint(screen, ['  │ ', 'dim'], first), ...rest.map((part) => paint(screen, ['  ┆ ', 'dim'], part))];
}

function json(data: unknown): string {
  return JSON.stringify(data, undefined, 2);
}

function show(lines: Iterable<string>, out: string | undefined): Promise<void> {
  return print(
    Array.from(lines, (line) => `${line}\n`),
    out,
  );
}
