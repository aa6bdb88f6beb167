import path from 'node:path';
import * as v from 'valibot';
import { claudeCode } from '../../../shared/src/hosts/models/claude-code.js';
import { CLAUDE, CLAUDE_MANIFEST } from '../../../shared/src/plugins/formats.js';
import {
  foldersIn,
  lenient,
  settingsAt,
  type InstalledPlugin,
  type Override,
  type Place,
  type Setup,
} from './setup.js';

const USUAL_FRACTION = 0.01;
const SETTINGS = v.object({
  enabledPlugins: lenient(v.record(v.string(), v.unknown())),
  skillOverrides: lenient(v.record(v.string(), v.unknown())),
  skillListingBudgetFraction: lenient(v.pipe(v.number(), v.gtValue(0), v.maxValue(1))),
});
const INSTALL = v.object({
  installPath: lenient(v.string()),
  version: lenient(v.string()),
  projectPath: lenient(v.string()),
});
const INSTALLS = v.object({ plugins: v.record(v.string(), v.union([v.array(INSTALL), INSTALL])) });
const MANIFEST = v.object({ defaultEnabled: lenient(v.boolean()) });
const OVERRIDES = new Map<unknown, Override['to']>([
  ['off', 'off'],
  ['user-invocable-only', 'manual'],
  ['name-only', 'name-only'],
]);

export function claudeSetup(place: Place): Setup {
  const { files, home, projects } = place;
  const own = process.env.CLAUDE_CONFIG_DIR || path.join(home, '.claude');
  const ofProjects = projects
    .toReversed()
    .flatMap((folder) => ['settings.json', 'settings.local.json'].map((name) => path.join(folder, '.claude', name)));
  const layers = [path.join(own, 'settings.json'), ...ofProjects].flatMap(
    (file) => settingsAt(place, file, SETTINGS) ?? [],
  );
  const enabled = new Map(layers.flatMap(({ enabledPlugins = {} }) => Object.entries(enabledPlugins)));
  const overrides = new Map(layers.flatMap(({ skillOverrides = {} }) => Object.entries(skillOverrides)));
  const fraction = layers.findLast((layer) => layer.skillListingBudgetFraction)?.skillListingBudgetFraction;
  const synced = path.join(own, 'skills/synced');
  const inSkillsFolders = [own, ...projects.map((folder) => path.join(folder, '.claude'))]
    .flatMap((folder) => foldersIn(files, path.join(folder, 'skills')))
    .filter((root) => files.stat(path.join(root, CLAUDE_MANIFEST)))
    .map((root) => pluginAt(place, root, `${path.basename(root)}@skills-dir`, enabled));
  return {
    moved: { '.claude': own },
    roots: [synced, ...foldersIn(files, synced).filter((folder) => !files.stat(path.join(folder, 'SKILL.md')))],
    plugins: [
      ...[...activeVersions(place, path.join(own, 'plugins'))].map(([id, root]) => pluginAt(place, root, id, enabled)),
      ...inSkillsFolders,
    ],
    overrideOf({ name, skill }, isOfPlugin) {
      const value = isOfPlugin ? undefined : (overrides.get(name) ?? overrides.get(skill));
      const to = OVERRIDES.get(value);
      return to && { to, reason: `skillOverrides sets it to "${String(value)}".` };
    },
    budget: fraction && Math.round(((claudeCode.listing?.budget.characters ?? 0) * fraction) / USUAL_FRACTION),
  };
}

function pluginAt(place: Place, root: string, id: string, enabled: ReadonlyMap<string, unknown>): InstalledPlugin {
  const isOn = enabled.get(id) ?? settingsAt(place, path.join(root, CLAUDE_MANIFEST), MANIFEST)?.defaultEnabled ?? true;
  const off = enabled.has(id) ? `enabledPlugins switches ${id} off.` : `${id} is off until enabledPlugins names it.`;
  return { root, name: id.replace(/@[^@]*$/, ''), format: CLAUDE, off: isOn ? undefined : off };
}

/** By `plugin@marketplace`. The cache keeps earlier versions too. */
function activeVersions(place: Place, folder: string): Map<string, string> {
  const { files, projects, doubt } = place;
  const recorded = settingsAt(place, path.join(folder, 'installed_plugins.json'), INSTALLS)?.plugins;
  const active = new Map<string, string>();
  for (const [id, installs] of Object.entries(recorded ?? {})) {
    const all = [installs].flat();
    const isHere = (project: string): boolean =>
      projects.some((each) => files.realPathOf(each) === files.realPathOf(path.resolve(project)));
    const install =
      all.find(({ projectPath }) => projectPath && isHere(projectPath)) ?? all.find(({ projectPath }) => !projectPath);
    if (!install) continue;
    const cached = path.join(folder, 'cache', ...id.split('@').reverse(), install.version ?? '');
    const root = [install.installPath ? path.resolve(folder, install.installPath) : cached, cached].find((each) =>
      files.stat(each),
    );
    if (root) active.set(id, root);
    else doubt(`The plugin ${id} is recorded as installed, but its folder is missing.`);
  }
  if (recorded) return active;
  for (const plugin of foldersIn(files, path.join(folder, 'cache')).flatMap((marketplace) =>
    foldersIn(files, marketplace),
  )) {
    const id = `${path.basename(plugin)}@${path.basename(path.dirname(plugin))}`;
    const versions = foldersIn(files, plugin).filter((version) => !files.stat(path.join(version, '.orphaned_at')));
    const newest = versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1);
    if (newest) active.set(id, newest);
    if (versions.length > 1) doubt(`Nothing records which version of ${id} is active, so the highest is taken.`);
  }
  return active;
}
