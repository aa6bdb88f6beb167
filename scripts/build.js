// Bundles the command line, the server, the library and the extension into dist/.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { build } from 'esbuild';
import { sourceDigest } from './build/digest.js';
import { writeLicences } from './build/licences.js';
import { withFastSpreads } from './build/spreads.js';
import { writeTypes } from './build/types.js';

/** @satisfies {import('esbuild').BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  metafile: true,
  target: 'node20',
  platform: 'node',
  // Its main entry loads its parts by a require() that no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  outdir: 'dist',
  legalComments: 'none',
  logLevel: 'warning',
  define: { BUILD_ID: JSON.stringify(sourceDigest()) },
};

fs.rmSync('dist', { recursive: true, force: true });
const bundles = Promise.all([
  build({
    ...common,
    entryPoints: { cli: 'server/src/cli/launch.ts', index: 'server/src/index.ts' },
    format: 'esm',
    // The CommonJS libraries in the bundle call require() for Node's own modules.
    banner: {
      js: "import{createRequire as $createRequire}from'node:module';const require=$createRequire(import.meta.url);",
    },
  }),
  // One function for launch.ts to call. A module that is imported dynamically runs only when it is asked for.
  build({
    ...common,
    entryPoints: { program: 'server/src/cli/main.ts' },
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { ...common.define, 'import.meta.url': '$launcherUrl' },
    banner: { js: "(function(require,$launcherUrl){'use strict';" },
    footer: { js: '})' },
  }),
  build({
    ...common,
    entryPoints: { extension: 'client/src/extension.ts' },
    format: 'cjs',
    external: ['vscode'],
    outExtension: { '.js': '.cjs' },
  }),
  build({ ...common, entryPoints: { scorecard: 'client/src/webview/main.ts' }, platform: 'browser', target: 'es2022' }),
]);
const [results] = await Promise.all([bundles, writeTypes('server/src/index.ts', 'dist')]);
writeLicences(
  results.map(({ metafile }) => metafile),
  'dist/THIRD-PARTY-LICENSES.txt',
);
fs.writeFileSync('dist/program.js', withFastSpreads(fs.readFileSync('dist/program.js', 'utf8')));
fs.chmodSync('dist/cli.js', 0o755);
// Each run starts from the byte code of the one before it, and adds its own.
for (const command of [['score', '--no-cache'], ['test']])
  execFileSync(process.execPath, ['scripts/build/byte-code.js', ...command, 'examples', '--no-config']);
