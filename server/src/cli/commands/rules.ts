import { placesCiting } from '../../../../shared/src/rubrics/losses.js';
import { exampleText } from '../../../../shared/src/rules/example.js';
import { RULES_BY_TOPIC } from '../../../../shared/src/rules/index.js';
import type { Rule } from '../../../../shared/src/rules/rule.js';
import { WHOLE_FILE } from '../../../../shared/src/suppressions.js';
import { unknownWord } from '../../../../shared/src/text/choices.js';
import { counted } from '../../../../shared/src/text/wording.js';
import { paint, paragraph, SEVERITY_TONES, type Cell, type Screen } from '../../reports/pretty/style.js';
import { UserError } from '../../workspace/user-error.js';
import type { RunOptions } from '../options.js';
import { note, print, screenFor } from '../terminal.js';
import path from 'node:path';
import { rulesFrom } from '../../../../shared/src/rules/house/index.js';
import { Files } from '../../files/files.js';
import { configured } from '../../project/configs.js';
import { relativePath } from '../../workspace/paths.js';

type Options = Pick<RunOptions, 'format' | 'out' | 'config'>;
type Topics = readonly (readonly [topic: string, rules: readonly Rule[]])[];

export function rules({ format, out, config }: Options): Promise<void> {
  const topics = topicsHere(config);
  const entries = topics.flatMap(([topic, members]) => members.map((rule) => entryOf(rule, topic)));
  return show(format === 'json' ? [json(entries)] : catalogueLines(topics, screenFor(out)), out);
}

export function explain(id: string, { format, out, config }: Options): Promise<void> {
  const all = topicsHere(config).flatMap(([topic, members]) => members.map((rule) => ({ topic, rule })));
  const found = all.find(({ rule }) => rule.id === id);
  if (!found)
    throw new UserError(
      `${unknownWord(
        'rule',
        id,
        all.map(({ rule }) => rule.id),
      )} "skillgauge rules" lists them all.`,
    );
  const { rule, topic } = found;
  const examples = { bad: exampleText(rule.docs.bad), good: exampleText(rule.docs.good) };
  return show(
    format === 'json' ? [json({ ...entryOf(rule, topic), ...examples })] : explanationLines(rule, screenFor(out)),
    out,
  );
}

/** Ours, and the house rules of the working folder's config. */
function topicsHere(file: Options['config']): Topics {
  const { config, settings } = configured(new Files(), path.resolve('SKILL.md'), { config: file });
  const [problem] = config?.problems ?? [];
  if (config && problem)
    note(`No house rule is listed. ${relativePath('.', config.file)}:${problem.start.line + 1}: ${problem.message}`);
  const house = rulesFrom(settings.houseRules);
  return Object.entries({ ...RULES_BY_TOPIC, ...(house.length > 0 && { house }) });
}

function entryOf({ id, severity, convention, options, docs }: Rule, topic: string): object {
  return { id, severity, topic, summary: docs.summary, why: docs.why, source: docs.source, convention, options };
}

function* catalogueLines(topics: Topics, screen: Screen): Iterable<string> {
  const all = topics.flatMap(([, members]) => members);
  const width = Math.max(...all.map(({ id }) => id.length)) + 2;
  for (const [topic, members] of topics) {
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
    `${counted(all.length, 'rule')}. "skillgauge explain RULE" gives the reason and examples for one.`,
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
    if (!exampleText(example)) continue;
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
