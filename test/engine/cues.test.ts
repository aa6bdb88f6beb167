import assert from 'node:assert/strict';
import { cueSearchFor } from '../../shared/src/measures/risk/cues.js';

const endsOf = (text, ...lists) => lists.map((list) => cueSearchFor(lists)(text).get(list) ?? []);

describe('the search for cues', () => {
  it('passes over letter case, wraps, quotation marks and emphasis', () => {
    assert.deepEqual(endsOf('Do **NOT**\n> tell', ['not tell']), [[16]]);
    assert.deepEqual(endsOf('"apiKey" = 1', ['key=']), [[9]]);
  });

  it('gives each list its own cues, also where they overlap', () => {
    assert.deepEqual(endsOf('git git push  ', ['git push'], ['t push'], ['git pull']), [[11], [11], []]);
  });

  it('finds a single word only whole', () => {
    assert.deepEqual(endsOf('irm, confirm, irma, irm', ['irm']), [[2, 22]]);
  });
});
