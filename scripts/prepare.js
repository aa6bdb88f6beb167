// npm runs this after an install. A global install from git, as pre-commit makes, leaves out the tools that the build needs.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

if (!fs.existsSync('node_modules/esbuild')) {
  const install = ['ci', '--global=false', '--prefix=.', '--include=dev', '--ignore-scripts', '--no-audit'];
  execFileSync(process.execPath, [String(process.env.npm_execpath), ...install], { stdio: 'inherit' });
}
await import('./build.js');
