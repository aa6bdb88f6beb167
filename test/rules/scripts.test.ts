import assert from 'node:assert/strict';
import { LIMITS } from '../../shared/src/limits.js';
import { programOf } from '../../shared/src/measures/scripts/program.js';
import { usesOf } from '../../shared/src/measures/scripts/uses.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { skillOf } from '../support/examples.js';
import { describeRule } from '../support/rule-table.js';

const runBy =
  (program, name) =>
  (code, args = '', files = {}) => ({
    body: `Run \`${program} scripts/${name}${args && ` ${args}`}\`.`,
    files: { [`scripts/${name}`]: code, ...files },
  });
const python = runBy('python3', 'a.py');
const node = runBy('node', 'a.js');
const bash = runBy('bash', 'a.sh');
const inPython = (text) => [`error: scripts/a.py: ${text}`];
const inNode = (text) => [`error: scripts/a.js: ${text}`];

const MODERN_PYTHON = `\uFEFFimport os
type Pair[T = int] = tuple[T, T]
def tide(port, /, *, höhe=1_0.5e-3j, **rest) -> None: ...
with (open("a") as a, open("b") as (b, c)):
    print(f"{a["k"]!r:'>{höhe}} {{", rf'\\{b}', t"{c # why
    }", 1if a else 2)
match a:
    case [1, *_] | {"k": _} if b: pass
try: pass
except* OSError: pass
else: pass
x = lambda y=1: \\
  y[::2]`;

describeRule('script-syntax-error', {
  'an open bracket': { ...python('x = [1,\ny = 2'), finds: inPython('[') },
  'brackets that do not match': { ...python('x = (1]'), finds: inPython('(') },
  'an open string': { ...python('x = "a\ny = "b"'), finds: inPython('"') },
  'a missing colon': { ...python('def f()\n  pass'), finds: inPython('def') },
  'a missing block': { ...python('if x:\ny = 1'), finds: inPython('if') },
  'stray indentation': { ...python('x = 1\n  y = 2'), finds: inPython('y') },
  'indentation that matches no block': { ...python('if x:\n    y = 1\n  z = 2'), finds: inPython('z') },
  'an else on its own': { ...python('x = 1\nelse:\n  pass'), finds: inPython('else') },
  'a try on its own': { ...python('try:\n  pass\nx = 1'), finds: inPython('x') },
  'an assignment as a condition': { ...python('if x = 1:\n  pass'), finds: inPython('=') },
  'a missing operand': { ...python('x = 1 +'), finds: inPython('+') },
  'curly quotes': { ...python('x = “a”'), finds: inPython('“'), says: /U\+201C/ },
  "Python 2's print": { ...python('print "a"'), finds: inPython('print') },
  'the same for Python 2': runBy('python2.7', 'a.py')('print "a"'),
  'modern Python': python(MODERN_PYTHON),
  'a module that the script imports': {
    ...python('import b', '', { 'scripts/b.py': 'f(' }),
    finds: ['error: scripts/b.py: ('],
  },
  'a module that it may import': {
    ...python('def f():\n  import b', '', { 'scripts/b.py': 'f(' }),
    finds: ['warning: scripts/b.py: ('],
  },
  'a script run as a module': { ...python('f('), body: 'Run `python -m scripts.a`.', finds: inPython('(') },
  'a script that is only named': {
    ...python('f('),
    body: 'The sums are in `scripts/a.py`.',
    finds: ['warning: scripts/a.py: ('],
  },
  'a snippet to read': { body: 'See `references/a.py`.', files: { 'references/a.py': 'f(' } },
  'a template that is filled in and run': {
    body: 'Fill it in, then run `python3 assets/a.py`.',
    files: { 'assets/a.py': 'x = <your port>' },
  },
  JavaScript: { ...node('const x = ;'), finds: inNode(';') },
  'JavaScript of either kind': node('#!/usr/bin/env node\nawait import("b");\nreturn;'),
  'sloppy CommonJS': node('with (Math) fs.chmodSync(f, 0755);'),
  JSX: node('const x = <b />;'),
  'types that Bun takes': runBy('bun', 'a.js')('let x: number;'),
  'an if with no fi': { ...bash('if true; then\n  echo a\n'), finds: ['error: scripts/a.sh: a'], says: /'fi'/ },
  'data after the last command': bash('tail -n 1 "$0"\nexit 0\n)('),
  zsh: bash('#!/bin/zsh\nfor x (a b) echo $x'),
  'brackets too deep to parse': node('['.repeat(50_000)),
});

describeRule('partly-checked', {
  'too many substitutions': { ...bash('$('.repeat(LIMITS.substitutions + 1)), finds: ['info: scripts/a.sh: $'] },
  'a script too long to parse': { ...python('#'.repeat(LIMITS.scriptChars + 1)), finds: ['info: scripts/a.py: #'] },
});

const HERE = 'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\n';

const startedWith = (runner) => ({
  body: 'Run `./scripts/a.ts`.',
  files: { 'scripts/a.ts': `#!/usr/bin/env ${runner}\nimport './b';`, 'scripts/b.ts': '' },
});

describeRule('missing-import', {
  'a required file': { ...node('require("./b");'), finds: inNode('./b'), says: /scripts\/b,/ },
  'an import without its extension': {
    ...node('import "../b";', '', { 'b.js': '' }),
    finds: inNode('../b'),
    fixed: '"../b.js"',
  },
  'what require finds': node('require("./b"); require("./c");', '', { 'scripts/b.json': '', 'scripts/c/index.js': '' }),
  'optional files': node('try { require("./b"); } catch {}\nimport("./c.js").catch(f);'),
  'build output': node('import "../dist/b.js"; import "./c.js";', '', { 'scripts/c.ts': '' }),
  'a part of its own package': {
    ...python('from lib.b import x', '', { 'scripts/lib/c.py': '' }),
    finds: inPython('lib.b'),
  },
  'a relative module': { ...python('from .b import x'), finds: inPython('.b') },
  'its helpers': { ...python('import helpers'), finds: ['warning: scripts/a.py: helpers'] },
  'helpers on a path that only a run can tell': python('import sys\nsys.path.append(root())\nimport helpers'),
  'installed packages': python('import yaml, google.auth', '', { 'scripts/google/b.py': '' }),
  ...Object.fromEntries(
    ['ts-node', '-S npx ts-node', '-S node --import tsx'].map((runner) => [
      `a short name under ${runner}`,
      startedWith(runner),
    ]),
  ),
  'a short name under Node itself': { ...startedWith('-S node --no-warnings'), finds: ['error: scripts/a.ts: ./b'] },
  'a module of a folder that the search path may have too': python(
    'import sys\nsys.path.append(root())\nfrom scripts import b',
  ),
  'compiled modules': python('from lib import b\nfrom lib.c import x', '', {
    'scripts/lib/__init__.py': '',
    'scripts/lib/b.cpython-312-darwin.so': '',
    'scripts/lib/c.pyd': '',
  }),
  "a package that may be the project's": python('from core.ports import Port'),
  'scripts that are only copied, read or spoken of': bash(
    `${HERE}# Not python3 b.py any more.\ncp "$HERE/b.py" "$1"\nsed s/a/b/ "$HERE/b.py" > "$1"`,
    '',
    { 'scripts/b.py': 'from .c import x' },
  ),
  'a script that another starts': {
    ...bash(`${HERE}"$HERE/b.py" dover`, '', { 'scripts/b.py': 'from .c import x' }),
    finds: ['warning: scripts/b.py: .c'],
  },
  'a sourced file': { ...bash(`${HERE}. "$HERE/b.sh"`), finds: ['warning: scripts/a.sh: "$HERE/b.sh"'] },
  'sourced files that are there, optional or elsewhere': bash(
    `${HERE}source "$HERE/../b.sh"\n[ -f "$HERE/c.sh" ] && . "$HERE/c.sh"\n. "$HOME/d.sh"`,
    '',
    { 'b.sh': '' },
  ),
});

const [READ, OPEN] = ["readFileSync(join(dir, 'ports.csv'))", 'open(dir / "ports.csv")'];
const OWN_DIR = 'dir = Path(__file__).parent';
describeRule('missing-script-file', {
  'a file in a constant folder': {
    ...node(`const dir = __dirname;\nif (ready(dir)) { ${READ}; }`),
    finds: ["warning: scripts/a.js: join(dir, 'ports.csv')"],
  },
  'a parameter that hides a constant': node(`const dir = __dirname;\nfunction f(dir) { ${READ}; }`),
  'a pattern that hides one': node(`const dir = __dirname;\nall.map(({ dir }) => ${READ});`),
  "a parameter's default": node(`function f(dir = __dirname) { ${READ}; }`),
  'a path that is handed on as an option': node("shot.file = join(__dirname, 'a.html');\nsave(file);"),
  'a variable that changes': node(`let dir = process.cwd();\nif (a) dir = __dirname;\n${READ};`),
  'a file in a steady folder of Python': {
    ...python(`${OWN_DIR}\n${OPEN}`),
    finds: ['warning: scripts/a.py: "ports.csv"'],
  },
  'a parameter in Python': python(`${OWN_DIR}\ndef f(a, dir):\n  ${OPEN}`),
  'a loop in Python': python(`${OWN_DIR}\nfor dir in all:\n  ${OPEN}`),
  'two values in Python': python(`dir = Path.cwd()\nif a:\n  ${OWN_DIR}\n${OPEN}`),
  'a loop in the shell': bash(`${HERE}for HERE in */; do cat "$HERE/ports.csv"; done`),
  'a variable that is read in': bash(`${HERE}read -r HERE\ncat "$HERE/ports.csv"`),
  'a file that is copied': {
    ...bash(`${HERE}cp "$HERE/ports.csv" a`),
    finds: ['warning: scripts/a.sh: "$HERE/ports.csv"'],
  },
  'a copy that may fail': bash(`${HERE}cp "$HERE/ports.csv" a || true`),
  'a file for an unknown program': bash(`${HERE}$EDITOR "$HERE/ports.csv"`),
});

const ADDS_PATH = 'sys.path.insert(0, os.path.join(ROOT, "..", "lib"))';
const OUTWARD = python(`ROOT = os.path.dirname(os.path.dirname(__file__))\n${ADDS_PATH}\nimport b`, '', {
  '../lib/b.py': '',
});

describeRule('import-leaves-skill', {
  'a folder put on the search path': { ...OUTWARD, finds: [`info: scripts/a.py: ${ADDS_PATH}`] },
  'a host that leaves the skill where it is': { ...OUTWARD, hosts: ['codex'] },
  'a sourced file': {
    ...bash('. "${0%/*}/../../b.sh"', '', { '../b.sh': '' }),
    finds: ['info: scripts/a.sh: "${0%/*}/../../b.sh"'],
  },
});

const SIBLING = { 'scripts/b.py': '' };

describeRule('module-run-as-file', {
  'a relative import': {
    ...python('from . import b', '', SIBLING),
    finds: ['error: scripts/a.py'],
    fixed: 'python3 -m scripts.a`',
  },
  'a package below the skill': {
    ...runBy('python3', 'tides/a.py')('import tides.b', '', { 'scripts/tides/b.py': '' }),
    finds: ['warning: scripts/tides/a.py'],
    says: /-m tides\.a from scripts,/,
  },
  'a fallback': python('try:\n  from . import b\nexcept ImportError:\n  import b', '', SIBLING),
  'a path set by the command': runBy('PYTHONPATH=. python3', 'a.py')('import scripts.b', '', SIBLING),
  'a path set by an earlier import': python('import c\nimport scripts.b', '', {
    ...SIBLING,
    'scripts/c.py': 'sys.path.append(ROOT)',
  }),
});

const MODULE = '{ "type": "module" }';

describeRule('wrong-module-type', {
  "the project's type": {
    ...node('require("fs");', '', { '../../package.json': MODULE }),
    finds: ['warning: scripts/a.js: require'],
  },
  'a nearer package.json': node('require("fs");', '', { '../../package.json': MODULE, 'package.json': '{}' }),
  'a name that a module lacks': {
    ...node('import p from "path"; p.join(__dirname);', '', { 'package.json': MODULE }),
    finds: inNode('__dirname'),
    says: /Use only import/,
  },
  'an import in CommonJS': { ...runBy('node', 'a.cjs')('import "fs";'), finds: ['error: scripts/a.cjs: import'] },
  'a require of its own': node('const require = make(); require("fs");', '', { 'package.json': MODULE }),
  Bun: runBy('bun', 'a.mjs')('require("fs");'),
});

const argparse = (more = '', parse = 'parse_args') =>
  `p = argparse.ArgumentParser()\np.add_argument("-p", "--harbour")\n${more}\np.${parse}()`;
const click = (more = '') =>
  `@click.command()\n@click.option("--up/--down")\n@click.option("--at")\n${more}def f(): pass`;
const parseArgs = (more = '') =>
  `import { parseArgs } from "node:util";\nconst options = { port: { short: "p" } };\nparseArgs({ options, ${more} });`;
const commander = (more = '') =>
  `const { program } = require("commander");\nprogram.option("--at <n>")${more}.parse();`;
const loop = (rest) => `while [ $# -gt 0 ]; do case "$1" in\n--at) at=$2; shift 2;;\n*) ${rest};;\nesac; done`;
const GETOPTS = 'while getopts "a:v" o; do :; done';
const DAYS = ['warning: --days'];

describeRule('unknown-script-option', {
  'a misspelt option': { ...python(argparse(), '--harbor=a'), finds: ['warning: --harbor'], fixed: '--harbour=a' },
  'one on a later line of a block': {
    ...python(argparse()),
    body: '```bash\nuv run "${CLAUDE_SKILL_DIR}/scripts/a.py" -p a \\\n  [--days 2]\n```',
    finds: DAYS,
  },
  'what argparse takes': python(argparse(), '--harb a -pdover -5 -- --days | sort --unique'),
  'a lenient parser': python(argparse('', 'parse_known_args'), '--days'),
  'a parser that is handed on': python(argparse('add_common(p)'), '--days'),
  'names that are worked out': python(argparse('p.add_argument("--" + name)'), '--days'),
  'a forbidden command': { ...python(argparse()), body: 'Never run `python3 scripts/a.py --days`.' },
  "another program's option": { ...python(argparse()), body: 'Run `python3 -m pytest scripts/a.py --days`.' },
  click: { ...python(click(), '--down --at -x --days'), finds: DAYS },
  'click with a shared decorator': python(click('@common\n'), '--days'),
  parseArgs: { ...node(parseArgs(), '-p --port --days'), finds: DAYS },
  'parseArgs that is not strict': node(parseArgs('strict: false'), '--days'),
  commander: { ...node(commander(), '--at -x --days'), finds: DAYS },
  'commander that allows any': node(commander('.allowUnknownOption()'), '--days'),
  'a case that gives up': { ...bash(loop('exit 2'), '--at -x --days'), finds: DAYS },
  'a case that collects the rest': bash(loop('rest+=("$1"); shift'), '--days'),
  'a script that hands its arguments on': bash(`[ "$1" = run ] && exec b "$@"\n${loop('exit 2')}`, 'run --days'),
  getopts: { ...bash(GETOPTS, '-a -x -v -d file -e'), finds: ['warning: -d'] },
});

describeRule('script-with-crlf', {
  'a shell script that is run': { ...bash('echo 1\r\n'), finds: ['error: scripts/a.sh: echo 1'] },
  'a first line that the interpreter skips': {
    ...python('#!/bin/python\r\n'),
    finds: ['info: scripts/a.py: #!/bin/python'],
  },
});

describe('scripts', () => {
  it('are not parsed again when SKILL.md is edited', () => {
    const before = skillOf(python(argparse()));
    const after = parseSkill({ ...before.source, text: `${before.text}More.` }, before);
    const [first, second] = [before, after].map((skill) => programOf(usesOf(skill)[0].script));
    assert.ok(first?.options);
    assert.equal(first, second);
  });
});
