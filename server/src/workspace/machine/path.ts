import fs from 'node:fs/promises';
import path from 'node:path';

/**
 * Where a shell would find a command; nothing is run. Relative entries of PATH are left out, since they would let the
 * repository under inspection supply a program.
 */
export async function findOnPath(command: string): Promise<string | undefined> {
  const { PATH = '', PATHEXT = '.COM;.EXE;.BAT;.CMD' } = process.env;
  const endings = process.platform === 'win32' ? [...PATHEXT.split(';'), ''] : [''];
  for (const folder of PATH.split(path.delimiter).filter((entry) => path.isAbsolute(entry))) {
    for (const ending of endings) {
      const file = path.join(folder, command + ending);
      if (await isProgram(file)) return file;
    }
  }
  return undefined;
}

async function isProgram(file: string): Promise<boolean> {
  try {
    await fs.access(file, fs.constants.X_OK);
    return (await fs.stat(file)).isFile();
  } catch {
    return false;
  }
}
