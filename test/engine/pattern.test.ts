import assert from 'node:assert/strict';
import { anyOf, pattern } from '../../shared/src/text/pattern.js';

describe('a pattern that is made of parts', () => {
  it('refuses a part that would stop ignoring letter case', () => {
    assert.throws(() => anyOf([/high/, /low/i]), /ignores letter case/);
    assert.throws(() => pattern('g')`${/low/i} water`, /ignores letter case/);
    assert.ok(anyOf([/high/, /low/i], 'i').test('LOW'));
  });
});
