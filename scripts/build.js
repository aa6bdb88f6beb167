// Bundles the command line, the server, the library and the extension into dist/.
import fs from 'node:fs';
import { build } from 'esbuild';

const common = { bundle: true, minify: true, target: 'node20', platform: 'node', outdir: 'dist', logLevel: 'warning' };
const existing = (entries) => Object.fromEntries(Object.entries(entries).filter(([, file]) => fs.existsSync(file)));

fs.rmSync('dist', { recursive: true, force: true });
await Promise.all([
  // Split, so that a run loads the language server or a model's SDK only when it needs one.
  build({
    ...common,
    entryPoints: existing({ cli: 'server/src/cli/main.ts', index: 'server/src/index.ts' }),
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
    entryPoints: existing({ extension: 'client/src/extension.ts' }),
    format: 'cjs',
    external: ['vscode'],
    outExtension: { '.js': '.cjs' },
  }),
  build({
    ...common,
    entryPoints: existing({ scorecard: 'client/src/webview/main.ts' }),
    platform: 'browser',
    target: 'es2022',
  }),
]);
fs.chmodSync('dist/cli.js', 0o755);
