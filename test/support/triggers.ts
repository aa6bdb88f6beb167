// Three skills and some requests. The one about neaps is lost until the description of tides has that word.
import { SOUND_BODY } from './examples.js';

export const described = (name: string, description: string, more = '', body = '') =>
  `---\nname: ${name}\ndescription: ${description}\n${more && `${more}\n`}---\n\n${SOUND_BODY}\n${body}`;
export const testsText = (...tests: [string, boolean][]) =>
  `[\n${tests.map(([query, label]) => `  ${JSON.stringify({ query, should_trigger: label })}`).join(',\n')}\n]\n`;

export const [TIDES, TIDES_TESTS, MOON] = [
  'skills/tides/SKILL.md',
  'skills/tides/evals/mine.json',
  'skills/moon/SKILL.md',
];
export const [WON, LOST, LEFT] = ['When is high water in the harbour?', 'Is this week neaps?', 'Tie a bowline'];

export const COAST = {
  [TIDES]: described(
    'tides',
    'Finds high water in harbours. Use when planning a launch.',
    '',
    '\nAt neaps the range is small.\n',
  ),
  [TIDES_TESTS]: testsText([WON, true], [LOST, true], [LEFT, false]),
  [MOON]: described('moon', 'Gives the phases for a week. Use when asked about moonlight.'),
  'skills/knots/SKILL.md': described('knots', 'Teaches the bowline and hitches. Use when tying rope.'),
};

/** For a stand-in's call: the request that was put to it. */
export const requestIn = ({ user }) => (typeof user === 'string' ? user : user.at(-1).text).split('\n').at(-1);
export const choosing = (name: string) => JSON.stringify({ skill: name });
export const rightly = (call) => call.say(choosing(requestIn(call) === LEFT ? 'knots' : 'tides'));
