// For the docs of these rules. The skill lies in `skills/` of a plugin named `harbour`.
import type { Example } from '../example.js';

const ROOT = '../../';

/** `files` start at the plugin's folder. */
export function inPlugin(files: Readonly<Record<string, string>> = {}, more: Example = {}): Example {
  const all = { '.claude-plugin/plugin.json': '{ "name": "harbour" }', ...files };
  return { ...more, files: Object.fromEntries(Object.entries(all).map(([path, text]) => [ROOT + path, text])) };
}

export function withManifest(keys: string, files: Readonly<Record<string, string>> = {}): Example {
  return inPlugin({ '.claude-plugin/plugin.json': `{ "name": "harbour", ${keys} }`, ...files });
}

export const PILOT = '---\nname: pilot\ndescription: Plans a way into port.\n---\nName each buoy.';
export const MANIFEST_DOCS = 'https://code.claude.com/docs/en/plugins/manifest-reference';
