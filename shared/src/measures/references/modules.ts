const IMPORT =
  /(?:^[ \t]{0,40}(?:import|use|mod|require)[ \t]|^[ \t]{0,40}from(?= [\w.]{1,200} import )|\s-m )([^(\n]{1,300}(?:\([\w\s,]{1,1000}\))?)/gm;
const QUOTED_NAME = /["'`](?:[\w.${}-]{0,80}\/){0,8}([\w-]{1,80})\/?["'`]/g;
const LAST_NAME = /[\w-]+(?![\w-]|[./]\w)/g;

/** The names by which code loads other files: imports, `python -m`, and short quoted strings. */
export function moduleNamesIn(code: string, { quoted = true } = {}): string[] {
  const imported = Array.from(code.matchAll(IMPORT), ({ 1: rest = '' }) => rest.match(LAST_NAME) ?? []).flat();
  return quoted ? [...imported, ...Array.from(code.matchAll(QUOTED_NAME), ({ 1: name = '' }) => name)] : imported;
}
