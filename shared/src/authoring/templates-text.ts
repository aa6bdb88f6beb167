// Every blank is a `[TODO: …]` that says what belongs there. The words around the blanks are meant to stay.

export interface Template {
  /** What kind of skill it suits, in a few words. */
  readonly summary: string;
  /** What follows the title. */
  readonly body: string;
  readonly references?: Readonly<Record<string, string>>;
}

const NEVER = `## Never

- Never [TODO: a mistake that a capable newcomer makes], because [TODO: what breaks]. Instead, [TODO: what to do].
- Never [TODO: a shortcut that looks safe], because [TODO: what it costs later]. Instead, [TODO: what to do].
`;

const FAILURES = `## When it goes wrong

| Symptom | Cause | Fix |
| --- | --- | --- |
| [TODO: the exact error or wrong result] | [TODO: why it happens] | [TODO: what to do] |
| [TODO: an edge case that fails silently] | [TODO: why it happens] | [TODO: what to do] |
`;

export const PROCESS: Template = {
  summary: 'A workflow with steps, decisions and checks',
  body: `
[TODO: the result that this workflow delivers, and what makes it hard to get right]

## Before you start

Ask yourself: [TODO: the question whose answer changes the plan]?

- If [TODO: one situation], [TODO: what to do, and why].
- If [TODO: another situation], stop and ask the user for [TODO: what is missing].

## Steps

1. [TODO: the first action, with its exact command in a code block]
2. [TODO: the next action]. If [TODO: what can differ here], [TODO: what to do then].
3. Verify that [TODO: something you can observe when the work is right].

${NEVER}
${FAILURES}
## Example

Request: [TODO: a real request, in the user's words]

Result: [TODO: a good answer, with real names and numbers, in a code block]
`,
};

export const TOOL: Template = {
  summary: 'Exact use of a program, an API or a file format',
  body: `
[TODO: the tool and its version, and what its own manual does not make plain]

## Choose the approach

Before running anything, ask yourself: [TODO: the question that decides between the approaches]?

| If the task is | Use | Because |
| --- | --- | --- |
| [TODO: the common case] | [TODO: a command or call] | [TODO: why it is the right one] |
| [TODO: the case that needs another way] | [TODO: a command or call] | [TODO: what the usual one gets wrong] |

## Run it

1. [TODO: the command for the common case, in a code block that runs as written]
2. Verify that [TODO: something in the output that shows it worked].

${NEVER}
${FAILURES}
## Example

Request: [TODO: a real request, in the user's words]

Result: [TODO: the exact command and its output, in a code block]
`,
};

export const MINDSET: Template = {
  summary: 'A way of thinking, for work that takes taste',
  body: `
[TODO: what an expert notices in this work that a newcomer misses]

## Think first

Before you start, ask yourself:

- [TODO: a question about the purpose or the audience]?
- [TODO: a question about the constraint that matters most]?

## Make the call

- If [TODO: one situation], prefer [TODO: one choice], because [TODO: the trade-off].
- If [TODO: the opposite situation], prefer [TODO: another choice], because [TODO: the trade-off].

${NEVER}
## Example

Weak: [TODO: the obvious attempt]

Strong: [TODO: the expert's version, and what makes it better]
`,
};

export const PHILOSOPHY: Template = {
  summary: 'Design principles and the trade-offs between them',
  body: `
[TODO: the belief behind these principles, and the experience that led to it]

## Principles

1. Prefer [TODO: one quality] over [TODO: the quality that it costs], because [TODO: what happens otherwise].
2. Prefer [TODO: a second quality] over [TODO: its tempting rival], because [TODO: what happens otherwise].

## When principles conflict

Ask yourself: [TODO: the question that settles the trade-off]?

| If | Favour | Because |
| --- | --- | --- |
| [TODO: one situation] | [TODO: the principle that wins] | [TODO: why] |
| [TODO: an edge case] | [TODO: the exception to make] | [TODO: why] |

${NEVER}
## Example

Before: [TODO: a piece of work that ignores the principles]

After: [TODO: the same piece reworked, and which principle changed it]
`,
};

export const NAVIGATION: Template = {
  summary: 'A short guide that leads to the right reference file',
  body: `
[TODO: what these references cover, and the one fact that holds for all of them]

## Pick the reference

Ask yourself: [TODO: the question that tells the cases apart]? Read only the file that matches.

- When [TODO: the common request], read [the common case](references/common-case.md).
- When [TODO: the unusual request or an error], read [the special cases](references/special-cases.md).
- If neither fits, ask the user for [TODO: what would decide it].

${NEVER}`,
  references: {
    'references/common-case.md': '# The common case\n\n[TODO: the steps and exact values, with one worked example]\n',
    'references/special-cases.md': '# Special cases\n\n[TODO: each case, how to recognise it, and what to do]\n',
  },
};
