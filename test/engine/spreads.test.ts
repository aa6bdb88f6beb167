import assert from 'node:assert/strict';
import { withFastSpreads } from '../../scripts/build/spreads.js';

describe("the build's rewriting of spreads", () => {
  it('leads each object that starts with a spread and goes on by an empty one', () => {
    assert.equal(
      withFastSpreads('f("é😀",{...a,b:{...c,...d}},{e,...g})'),
      'f("é😀",{...{},...a,b:{...{},...c,...d}},{e,...g})',
    );
  });

  it('leaves copies, patterns, arrays and texts as they are', () => {
    const script = 'let{...a}=b;({...c}=d);f({...e},[...g,1],"{...h,i}",`{...j,k}`,/{...l,m}/,null)';
    assert.equal(withFastSpreads(script), script);
  });
});
