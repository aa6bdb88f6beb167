import path from 'node:path';
import { parse as parseToml } from 'smol-toml';
import * as v from 'valibot';
import { roomIn } from '../../../shared/src/hosts/listing.js';
import { codex } from '../../../shared/src/hosts/models/codex.js';
import { CODEX, COPILOT, GEMINI } from '../../../shared/src/plugins/formats.js';
import { foldersIn, lenient, settingsAt, type InstalledPlugin, type Place, type Setup } from './setup.js';

const CODEX_CONFIG = v.object({
  model_context_window: lenient(v.pipe(v.number(), v.gtValue(0))),
  plugins: lenient(v.record(v.string(), v.object({ enabled: lenient(v.boolean()) }))),
  skills: lenient(
    v.object({
      config: lenient(
        v.array(v.object({ path: lenient(v.string()), name: lenient(v.string()), enabled: lenient(v.boolean()) })),
      ),
    }),
  ),
});
const GEMINI_SETTINGS = v.object({ skills: lenient(v.object({ disabled: lenient(v.array(v.string())) })) });

export function codexSetup(place: Place): Setup {
  const { files, home } = place;
  const own = process.env.CODEX_HOME || path.join(home, '.codex');
  const config = settingsAt(place, path.join(own, 'config.toml'), CODEX_CONFIG, parseToml);
  const plugins = foldersIn(files, path.join(own, 'plugins/cache'))
    .flatMap((marketplace) => foldersIn(files, marketplace))
    .flatMap((folder): InstalledPlugin[] => {
      const name = path.basename(folder);
      const id = `${name}@${path.basename(path.dirname(folder))}`;
      // It takes "local" if there is one, and else the highest.
      const versions = foldersIn(files, folder).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
      const root = versions.find((version) => path.basename(version) === 'local') ?? versions.at(-1);
      const entry = config?.plugins?.[id];
      const off = entry && entry.enabled !== false ? undefined : `config.toml does not switch ${id} on.`;
      return root ? [{ root, name, format: CODEX, off }] : [];
    });
  return {
    moved: { '.codex': own },
    roots: [path.join(own, 'skills/.system')],
    plugins,
    overrideOf({ name, path: file }) {
      const isIt = (given: string): boolean =>
        [given, path.join(given, 'SKILL.md')].some(
          (each) => files.realPathOf(path.resolve(each)) === files.realPathOf(path.normalize(file)),
        );
      const entry = config?.skills?.config?.findLast(
        (each) => each.name === name || (each.path !== undefined && isIt(each.path)),
      );
      return entry?.enabled === false ? { to: 'off', reason: 'config.toml switches it off.' } : undefined;
    },
    budget: codex.listing && roomIn(codex.listing.budget, config?.model_context_window),
  };
}

export function geminiSetup(place: Place): Setup {
  const { files, home, projects } = place;
  const disabled = [home, ...projects.slice(0, 1)].flatMap(
    (folder) => settingsAt(place, path.join(folder, '.gemini/settings.json'), GEMINI_SETTINGS)?.skills?.disabled ?? [],
  );
  return {
    plugins: foldersIn(files, path.join(home, '.gemini/extensions')).map((root) => ({
      root,
      name: path.basename(root),
      format: GEMINI,
    })),
    overrideOf: ({ name }) =>
      disabled.some((each) => each.toLowerCase() === name.toLowerCase())
        ? { to: 'off', reason: 'skills.disabled names it.' }
        : undefined,
  };
}

export function copilotSetup({ files, home }: Place): Setup {
  const roots = foldersIn(files, path.join(home, '.copilot/installed-plugins')).flatMap((marketplace) =>
    foldersIn(files, marketplace),
  );
  return { plugins: roots.map((root) => ({ root, name: path.basename(root), format: COPILOT })) };
}
