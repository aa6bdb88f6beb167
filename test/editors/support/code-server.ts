// Real VS Code, served on loopback with the packaged extension installed and a profile of its own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { promisify } from 'node:util';
import { PROJECT } from '../../support/cli.js';
import { tempFolder } from '../../support/folders.js';
import { findTool } from './tools.js';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'workbench.tips.enabled': false,
  // An edit that lands or a panel that loads takes the focus at a moment that no test can wait for.
  'workbench.quickOpen.closeOnFocusLost': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'security.workspace.trust.banner': 'never',
};
const OFFLINE = [
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--disable-getting-started-override',
];

export async function startCodeServer({ settings = {}, trusted = true, extensions = [] }) {
  const program = findTool('code-server');
  const profile = tempFolder({ 'data/User/settings.json': JSON.stringify({ ...QUIET_SETTINGS, ...settings }) });
  const places = { config: 'config.yaml', 'user-data-dir': 'data', 'extensions-dir': 'extensions' };
  const common = Object.entries(places).flatMap(([flag, place]) => [`--${flag}`, path.join(profile, place)]);
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_DATA_HOME: profile,
    SKILLGAUGE_CACHE: path.join(profile, 'cache'),
    // Its launcher runs the first `node` on PATH, which must be the one that it came with.
    PATH: `${path.dirname(program)}${path.delimiter}${process.env.PATH}`,
  };
  const installs = [path.join(PROJECT, 'skillgauge.vsix'), ...extensions].flatMap((file) => [
    '--install-extension',
    file,
  ]);
  await promisify(execFile)(program, [...common, ...installs], { env });

  const serving = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', ...OFFLINE];
  if (trusted) serving.push('--disable-workspace-trust');
  const child = spawn(program, [...common, ...serving], { env, detached: true });
  const closed = once(child, 'exit');
  // Its own process group holds the extension host and the language server too.
  const kill = () =>
    child.exitCode === null && child.signalCode === null && process.kill(-Number(child.pid), 'SIGKILL');
  process.prependOnceListener('exit', kill);
  process.once('SIGINT', () => process.exit(130));

  let log = '';
  const address = await new Promise<string>((resolve, reject) => {
    const read = (chunk) => {
      log += chunk;
      const found = /HTTP server listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(log);
      if (found) resolve(found[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    closed.then(() => reject(new Error(`code-server stopped:\n${log}`)), reject);
  });
  const stop = async () => {
    kill();
    await closed;
  };
  return { address, profile, stop };
}
