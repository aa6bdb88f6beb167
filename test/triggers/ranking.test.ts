import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hostById } from '../../shared/src/hosts/index.js';
import { lengthThatCloses, listingFor } from '../../shared/src/hosts/listing.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { offerOf } from '../../shared/src/triggers/offer.js';
import { outcomeOf } from '../../shared/src/triggers/outcome.js';
import { fieldOf, rank } from '../../shared/src/triggers/ranking.js';
import { described } from '../support/triggers.js';

const offer = (name, description, more = '', host = 'claude-code', root = 'skills') =>
  offerOf(
    parseSkill({ path: `/r/${root}/${name}/SKILL.md`, text: described(name, description, more) }),
    hostById(host),
  );
const namesFor = (request, offers) => rank(request, fieldOf(offers), 5).candidates.map((each) => each.offer.skill);
const OTHER = offer('knots', 'Teaches hitches.');

describe('the word match', () => {
  const rows = {
    'forms of a word': ['Anchoring boats', 'how to anchor a boat'],
    'decomposed accents': ['Trouve les marées', 'mare\u0301es demain'],
    Chinese: ['查询港口的潮汐时间', '明天潮汐是几点'],
    Japanese: ['港の潮位を調べます', '明日の潮位を教えて'],
    Thai: ['ตารางน้ำขึ้นน้ำลง', 'ขอดูตารางหน่อย'],
    'Korean particles': ['항구의 물때를 찾습니다', '내일 물때는 언제'],
  };
  for (const [title, [description, request]] of Object.entries(rows))
    it(`sees through ${title}`, () => assert.deepEqual(namesFor(request, [OTHER, offer('a', description)]), ['a']));

  for (const ruledOut of [
    'Do not use for rivers.',
    'Not for rivers or lakes.',
    'For rivers, see gauges.',
    '(Not rivers.)',
  ])
    it(`gives nothing for "${ruledOut}", and goes on after it`, () => {
      const offers = [OTHER, offer('a', `Finds tides. ${ruledOut} Covers harbours.`)];
      assert.deepEqual([namesFor('rivers', offers), namesFor('harbours', offers)], [[], ['a']]);
    });

  it('goes by what the host reads and cuts', () => {
    const late = `${'Finds tides. '.repeat(130)}Covers estuaries.`;
    const names = (host, request, ...given) => namesFor(request, [offer('a', given[0], given[1], host)]);
    assert.deepEqual(names('claude-code', 'estuaries', late), []);
    assert.deepEqual(names('gemini-cli', 'estuaries', late), ['a']);
    assert.deepEqual(names('claude-code', 'ferry', 'Finds tides.', 'when_to_use: For a ferry.'), ['a']);
    assert.deepEqual(names('codex', 'ferry', 'Finds tides.', 'when_to_use: For a ferry.'), []);
    assert.deepEqual(names('claude-code', 'tides', 'Finds tides.', 'disable-model-invocation: true'), []);
    assert.deepEqual(names('copilot-cli', 'tides', 'Tides: finds them.'), []);
  });

  it('takes copies of a skill for one', () => {
    const copies = ['skills', '.claude/skills'].map((root) => offer('a', 'Finds tides.', '', 'claude-code', root));
    assert.equal(rank('tides', fieldOf([OTHER, ...copies]), 5).clear, true);
  });

  it('lets a command start even a manual skill', () => {
    const own = offer('berth', 'Books a place.', 'disable-model-invocation: true');
    const outcome = (request) =>
      outcomeOf({ request, shouldTrigger: true, at: { start: 0, end: 0 } }, own, fieldOf([OTHER, own]));
    assert.deepEqual([outcome('/port:berth now').match, outcome('book a place').match], ['wins', 'loses']);
  });

  it('ranks a skill that is being typed as a fresh index would', () => {
    const text = fc
      .array(fc.constantFrom('tide', 'moon', 'rope', 'high', 'water', 'boat'), { minLength: 1 })
      .map((words) => words.join(' '));
    const property = fc.property(
      fc.array(text, { minLength: 1, maxLength: 5 }),
      text,
      text,
      (texts, typed, request) => {
        const [stale, ...others] = texts.map((each, i) => offer(`s${i}`, each));
        const own = offer('s0', typed);
        assert.deepEqual(
          rank(request, fieldOf([stale, ...others]), 9, own),
          rank(request, fieldOf([own, ...others]), 9),
        );
      },
    );
    fc.assert(property, { seed: 18, numRuns: 100 });
  });
});

describe("a host's listing", () => {
  const items = ['a', 'b', 'c'].map((name, i) => ({ name, text: 'x'.repeat(100 * (i + 1)), path: name }));
  const left = (host, budget) => listingFor(hostById(host), items, budget).entries.map(({ text }) => text.length);

  it('drops whole descriptions in Claude Code', () => assert.deepEqual(left('claude-code', 400), [100, 200, 0]));
  it('shortens the long ones in Codex', () => assert.deepEqual(left('codex', 448), [100, 150, 150]));

  it('finds the greatest length that closes a gap', () => {
    const saved = (lengths, most) => lengths.reduce((total, length) => total + Math.max(0, length - most), 0);
    const property = fc.property(fc.array(fc.nat(500)), fc.integer({ min: 1, max: 900 }), (lengths, gap) => {
      const most = lengthThatCloses(gap, lengths);
      return (most === 0 || saved(lengths, most) >= gap) && saved(lengths, most + 1) < gap;
    });
    fc.assert(property, { seed: 18 });
  });
});
