// Bundles the command line, the server, the library and the extension into dist/.
import fs from 'node:fs';
import { build } from 'esbuild';
import { sourceDigest } from './build/digest.js';
import { writeLicences } from './build/licences.js';
import { writeTypes } from './build/types.js';

const common = {
  bundle: true,
  minify: true,
  metafile: true,
  target: 'node20',
  platform: 'node',
  outdir: 'dist',
  legalComments: 'none',
  logLevel: 'warning',
};

fs.rmSync('dist', { recursive: true, force: true });
const bundles = Promise.all([
  // Split, so that a run loads the language server or a model's SDK only when it needs one.
  build({
    ...common,
    entryPoints: {
      cli: 'server/src/cli/main.ts',
      index: 'server/src/index.ts',
      'chunks/worker': 'server/src/cli/run/worker.ts',
    },
    define: { BUILD_ID: JSON.stringify(sourceDigest()) },
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    // The CommonJS libraries in the bundle call require() for Node's own modules.
    banner: {
      js: "import{createRequire as $createRequire}from'node:module';const require=$createRequire(import.meta.url);",
    },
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
fs.chmodSync('dist/cli.js', 0o755);
