// CommonJS, since only require() is both lazy and synchronous: most runs have no pattern of a user's.
export = (): typeof import('re2js') => module.require('re2js') as typeof import('re2js');
