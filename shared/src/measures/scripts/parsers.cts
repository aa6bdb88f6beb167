// CommonJS, since only require() is both lazy and synchronous: a parser is set up when a script first needs it.
// The plain require() that tsx gives this file cannot load an ES module on Node 20.
export = {
  acorn: (): typeof import('acorn') => module.require('acorn') as typeof import('acorn'),
  unbash: (): typeof import('unbash') => module.require('unbash') as typeof import('unbash'),
};
