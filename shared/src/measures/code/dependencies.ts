import { documentOf } from '../../skill/document.js';
import type { Bundle, BundleFile } from '../../skill/source.js';
import { memoize } from '../../text/memo.js';
import { matchesOf } from '../../text/pattern.js';
import { setOf } from '../../text/sets.js';
import { matchSpan } from '../../text/span.js';
import { scriptUsageOf, type NeededCommand } from './needed-commands.js';
import { scriptFilesIn, scriptLanguageOf } from './script-files.js';

const PYTHON_IMPORT = /^(?:import ([a-zA-Z]\w{0,40})(?:[.,\s]|$)|from ([a-zA-Z]\w{0,40})[\w.]{0,120} import )/gm;
const JAVASCRIPT_IMPORT =
  /(?:^(?:import\b.{0,200}|\} )from |= require\()["']((?:@[\w-]{1,40}\/)?\w[\w.-]{0,60})[/"']/gm;
const PYTHON_LIBRARY = setOf(`
  abc argparse array ast asyncio atexit base64 binascii bisect builtins bz2 calendar cgi cmath cmd code codecs
  collections colorsys concurrent configparser contextlib contextvars copy cProfile csv ctypes curses dataclasses
  datetime decimal difflib dis doctest email enum errno fcntl filecmp fileinput fnmatch fractions ftplib functools gc
  getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib importlib inspect io ipaddress
  itertools json keyword locale logging lzma mailbox math mimetypes mmap msvcrt multiprocessing netrc numbers
  operator optparse os pathlib pdb pickle pkgutil platform plistlib posixpath pprint pstats pty pwd queue random re
  readline resource runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket socketserver
  sqlite3 ssl stat statistics string struct subprocess sys sysconfig tarfile tempfile termios textwrap threading time
  timeit tkinter tokenize tomllib traceback tracemalloc tty types typing unicodedata unittest urllib uuid venv
  warnings wave weakref webbrowser winreg xml xmlrpc zipfile zlib zoneinfo`);
const NODE_LIBRARY = setOf(`
  assert buffer bun child_process cluster crypto dns events fs http https http2 module net os path perf_hooks process
  querystring readline stream string_decoder timers tls tty url util v8 vm worker_threads zlib`);
const USUAL_PROGRAM = setOf(`
  awk base64 basename bash bc cat chmod chown cksum clear cmp column comm cp curl cut date dd df diff dirname du
  egrep expr file find fold getent git grep gunzip gzip head hostname id join less ln ls md5 md5sum mkdir mkfifo
  mktemp mv nl node npm npx nproc od paste pgrep pip pip3 pkill printenv ps python python3 readlink realpath rev rm
  rmdir sed seq sh sha256sum shasum sleep sort split stat stty tac tail tar tee timeout touch tput tr uname uniq
  unzip wc whoami xargs yes zip`);
/** The package that provides a module or a program of another name. */
const PROVIDERS: Readonly<Record<string, string>> = {
  bs4: 'beautifulsoup',
  cv2: 'opencv',
  fitz: 'pymupdf',
  skimage: 'scikit-image',
  sklearn: 'scikit-learn',
  rg: 'ripgrep',
  soffice: 'libreoffice',
  pdftoppm: 'poppler',
  pdftotext: 'poppler',
};
const MANIFEST = /(?:^|\/)(?:requirements[^/]*\.txt|pyproject\.toml|package\.json|environment\.ya?ml)$|\.md$/;
const PROBE = /\b(?:command -v|which|hash)[ (]["']?([\w-]{1,40})/g;
const INLINE_MANIFEST = '# /// script\n';

/** The packages and unusual programs that the scripts need, and that no manifest or page of the bundle names. */
export const unlistedDependenciesIn = memoize((bundle: Bundle): readonly NeededCommand[] => {
  const own = new Set([...bundle.files.keys()].flatMap((path) => path.replace(/\.\w+$/, '').split('/')));
  const scripts = scriptFilesIn(bundle);
  // One script may define what another, which sources it, calls.
  for (const script of scripts) for (const name of scriptUsageOf(script).defined) own.add(name);
  const needed = scripts.flatMap(dependenciesOf).filter(({ name }) => !own.has(name));
  if (needed.length === 0) return needed;
  const manifests = [...bundle.files.values()].flatMap(({ path, text }) => (text && MANIFEST.test(path) ? text : []));
  const listed = manifests.join('\n').toLowerCase();
  const firstUses = new Map(needed.toReversed().map((dependency) => [dependency.name, dependency]));
  return [...firstUses.values()].reverse().filter(({ name }) => !namesDependency(listed, name));
});

/** `text` is in lower case. */
export function namesDependency(text: string, name: string): boolean {
  const lower = name.toLowerCase();
  const provider = Object.hasOwn(PROVIDERS, lower) ? PROVIDERS[lower] : undefined;
  return [lower, lower.replaceAll('_', '-'), provider].some((spelling) => spelling && text.includes(spelling));
}

function dependenciesOf(file: BundleFile): NeededCommand[] {
  const { text } = documentOf(file);
  const language = scriptLanguageOf(file);
  const [form, library] = language === 'python' ? [PYTHON_IMPORT, PYTHON_LIBRARY] : [JAVASCRIPT_IMPORT, NODE_LIBRARY];
  const imports = language === 'shell' || text.includes(INLINE_MANIFEST) ? [] : [...matchesOf(text, form)];
  const { used } = scriptUsageOf(file);
  // A script that looks for a program first can say that it is missing.
  const probed = new Set(Array.from(matchesOf(text, PROBE), ([, name]) => name));
  return [
    ...imports
      .map((match) => ({ name: match[1] ?? match[2] ?? '', at: matchSpan(match), file: file.path }))
      .filter(({ name }) => !library.has(name)),
    ...used.filter(({ name }) => !USUAL_PROGRAM.has(name) && !probed.has(name)),
  ];
}
