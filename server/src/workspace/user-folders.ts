import os from 'node:os';
import path from 'node:path';

/** Where this user's system keeps caches, unless SKILLGAUGE_CACHE names a folder. */
export function cacheFolder(): string {
  const { SKILLGAUGE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (SKILLGAUGE_CACHE) return path.resolve(SKILLGAUGE_CACHE);
  if (XDG_CACHE_HOME && path.isAbsolute(XDG_CACHE_HOME)) return path.join(XDG_CACHE_HOME, 'skillgauge');
  if (process.platform === 'win32' && LOCALAPPDATA) return path.join(LOCALAPPDATA, 'skillgauge', 'Cache');
  return path.join(os.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'skillgauge');
}
