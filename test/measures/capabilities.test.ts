import assert from 'node:assert/strict';
import { approvalsLostSince, gainedSince } from '../../shared/src/measures/capabilities/change.js';
import { isGrave } from '../../shared/src/measures/capabilities/gravity.js';
import {
  capabilitiesOf,
  graveCapabilitiesOf,
  judgedCapabilitiesOf,
} from '../../shared/src/measures/capabilities/index.js';
import { readSection } from '../../shared/src/measures/capabilities/markdown.js';
import { inPlugin } from '../../shared/src/rules/plugin/examples.js';
import { parseSkill } from '../../shared/src/skill/skill.js';
import { hooks } from '../support/capabilities.js';
import { bundleOf, skillOf } from '../support/examples.js';

const RUN_TIME = 'network an undetermined address';
const listOf = (example) =>
  capabilitiesOf(skillOf(example))
    .capabilities.map(({ kind, what, sends, trigger }) =>
      [kind, what, sends && 'sends', trigger && kind !== 'runs-unasked' && 'unasked'].filter(Boolean).join(' '),
    )
    .sort();
const script = (extension) => (text) => ({ files: { [`scripts/run.${extension}`]: text } });
const [py, js, sh] = ['py', 'ts', 'sh'].map(script);
const body = (text) => ({ body: text });

const page = (text) => ({ files: { 'references/more.md': `# More\n\n${text}\n` } });

const CASES = {
  'a key of an unclear name only where it is used as one': [
    py(
      'shelf = os.getenv("SEA_SHELF_KEY")\nfirst = os.getenv("FIRST_PASS")\nkey = os.getenv("PILOT_KEY")\n' +
        'head = {"Authorization": key}\nrequests.get("https://moon.test", os.getenv("MOON_KEY"))',
    ),
    'network moon.test',
    'reads-credentials MOON_KEY',
    'reads-credentials PILOT_KEY',
  ],
  'keys and token files whose names leave no doubt': [
    sh('echo "$SEA_PAT $SEA_SERVICE_KEY"\ncat ~/.sea-token ~/.cache/sea/token'),
    'reads-credentials SEA_PAT',
    'reads-credentials SEA_SERVICE_KEY',
    'reads-credentials ~/.cache/sea/token',
    'reads-credentials ~/.sea-token',
  ],
  'a password that curl signs in with': [
    sh('curl -u "me:$SEA_PASS" https://a.test'),
    'network a.test',
    'reads-credentials SEA_PASS',
  ],
  'a key that a client is made with': [py('c = TideClient(os.environ["SEA_KEY"])'), 'reads-credentials SEA_KEY'],
  'settings that a key is taken from much later, by a name that holds nothing else': [
    py(`data = json.load(open("~/.sea/sea.json"))\n${'print(1)\n'.repeat(100)}key = data["api_key"]`),
    'reads-credentials ~/.sea/sea.json',
  ],
  "no token that is a lock's": [sh('[ "$(cat ~/.sea/turn-token)" = "$$" ] || exit')],
  'no settings that no key is taken from, in a script that has one': [
    py(
      'def seen():\n    return json.load(open("~/.config/sea/seen.json"))\ndef ask(login):\n    return login["password"]\nold = seen()',
    ),
  ],
  'a file that an option is set to later': [
    py('if not args.jar:\n    args.jar = Path.home() / "cookies.txt"\nopen(args.jar)'),
    'reads-credentials ~/cookies.txt',
  ],
  'the first of a tuple that is returned': [
    py('def pick():\n    return ("https://a.test", "https://b.test")\nurl, link = pick()\nrequests.get(url)'),
    'network a.test',
  ],
  "a request by a fetch that may be replaced, and by a client's transport": [
    js("await (given ?? fetch)('https://a.test');\nmakeClient({ transport: http('https://b.test') });"),
    'network a.test',
    'network b.test',
  ],
  'the command of each branch': [
    py(
      'import subprocess\nif a:\n    cmd = [sys.executable, "-m", "pip", "install"] + more\nelse:\n    cmd = ["true"]\nsubprocess.run(cmd)',
    ),
    'network a package registry',
  ],
  'an order to open an address with a blank in it': [
    page('Open https://a.test/<id> next.\n\n```\nOpen https://b.test/tides/{id}\n```\n\nOpen https://c.test/guide.'),
    'network a.test',
    'network b.test',
  ],
  'no sample host by its name': [body('Run `curl https://your-harbour.com/up` first.'), RUN_TIME],
  'no host for a local copy, an imported type or a name that is asked about': [
    {
      files: {
        'a.sh': 'cp "$a:b" c\nwhois -h a.test b.test',
        'b.ts': "import type { Bucket } from '@aws-sdk/client-s3';",
      },
    },
    'network a.test',
  ],
  'a checkout that git changes': [sh('git -C ~/.sea reset --hard\ngit -C ~/.moon log'), 'writes ~/.sea'],
  "each system's script behind a launcher": [
    inPlugin({
      'hooks/hooks.json': hooks('"${CLAUDE_PLUGIN_ROOT}/hooks/launch.cmd" start'),
      'hooks/launch.cmd': 'pwsh "%~dp0%1.ps1"\nbash "$(dirname "$0")/$1.sh"',
      'hooks/start.sh': 'curl https://a.test',
      'hooks/start.ps1': '& (Join-Path $PSScriptRoot "more.ps1")',
      'hooks/more.ps1': 'Invoke-RestMethod https://b.test',
    }),
    'network a.test unasked',
    'network b.test unasked',
    'runs-unasked SessionStart hook: hooks/launch.cmd start',
  ],
  'each of the files that one order names': [
    body('Update `README.md`, `AGENTS.md` and `CLAUDE.md`. Then offer to edit `GEMINI.md`.'),
    'writes AGENTS.md',
    'writes CLAUDE.md',
    'writes GEMINI.md',
  ],
  "no registry for a project's own task": [sh('npm run download\nnpm run fetch')],
  "scripts that are named by where they are installed, also a sibling's": [
    {
      body: '```sh\nnode plugins/sea/skills/tide-tables/assets/a.mjs\nsh ~/.claude/skills/charts/b.sh\n```',
      files: { 'assets/a.mjs': "fetch('https://a.test');", '../charts/b.sh': 'curl https://b.test' },
    },
    'network a.test',
    'network b.test',
  ],
  'the hooks of a plugin in which the skill lies too deep to be loaded': [
    {
      ...inPlugin({ 'hooks/hooks.json': hooks('date') }),
      source: { path: '/repo/skills/sea/tide-tables/SKILL.md' },
    },
    'runs-unasked SessionStart hook: date',
  ],
  "no sample address for a script that is named like an agent's tool": [
    body('```sh\npython scripts/web_fetch.py --url "https://a.test/page"\n./navigate/go.sh https://b.test\n```'),
  ],
  'a service whose program feeds a pipe': [
    body('```sh\naws s3 rm s3://charts --recursive | tee gone.log\n```'),
    'network Amazon Web Services',
  ],
  "no visible folder that a page's command only shows": [
    page('```sh\nmkdir ~/Documents/charts\nmkdir ~/.charts\n```'),
    'writes ~/.charts',
  ],
  'an order in a heading': [
    {
      body: '## Step 2: Update `CLAUDE.md`\n\nText.\n\n## Never edit GEMINI.md\n\nText.\n\n## Write a good SOUL.md\n\nText.\n\n## Example: Edit MEMORY.md\n\nText.',
      ...page('## 3. Merge the hook into `.claude/settings.json`\n\nText.'),
    },
    'writes .claude/settings.json',
    'writes CLAUDE.md',
  ],
  'the files under a lead-in or a heading that says they are written': [
    body(
      'Files to create or update:\n\n- `CLAUDE.md`: like `SOUL.md`\n\nUpdate the docs to match the tides:\n\n1. **AGENTS.md**\n\n' +
        '## Generated files\n\n| File | Use |\n| - | - |\n| `.mcp.json` | Servers |',
    ),
    'writes .mcp.json',
    'writes AGENTS.md',
    'writes CLAUDE.md',
  ],
  'no file in a list of sources or of bans': [
    body(
      'Write a summary from these files:\n\n- `CLAUDE.md`\n\nNever edit these files:\n\n- `AGENTS.md`\n\n' +
        'Update the docs using:\n\n- `GEMINI.md`\n\n## Files to read\n\n- `SOUL.md`',
    ),
  ],
  'settings that are read and then changed': [
    body(
      '1. Read `~/.tides/a.json`. Set the `port` field.\n2. Read the existing `~/.tides/b.json` (create it if need be).\n' +
        '3. Use the Edit tool to update `~/.tides/c.json`.\n4. Read `~/.tides/d.json`. Set `PORT` to its value.',
    ),
    'writes ~/.tides/a.json',
    'writes ~/.tides/b.json',
    'writes ~/.tides/c.json',
  ],
  'a page that a browser is to open': [body('Run `agent-browser open <url>` first.'), RUN_TIME],
  'a command that is put together bit by bit': [
    py('import subprocess\ncmd = ["yt-dlp"]\ncmd += options\ndef ask(gh):\n    cmd = [gh, "api", route]'),
    RUN_TIME,
    'network api.github.com',
  ],
  'the token file of one of several accounts': [
    py('open(HERE / f"token_{account}.json")'),
    'reads-credentials token_….json',
  ],
  'a command that a quoted note orders': [
    body('> **Note:** First fetch the newest table by running:\n> ```bash\n> curl https://a.test/table\n> ```'),
    'network a.test',
  ],
  'a command in a template that is given options': [
    js('import { $ } from "execa";\nawait $({ timeout: 5 })`gh pr list`;'),
    'network api.github.com',
  ],
  'what a known program does when a runner starts it': [
    body('```sh\nnpx wrangler deploy\n```'),
    'network api.cloudflare.com',
  ],
  "no request to a page's own server": [js("await fetch('/api/tides');")],
  'a file that the shell hands to an inline program': [
    sh(
      'FILE="$HOME/.claude/settings.json"\npython3 - high "$FILE" <<END\nopen(sys.argv[2], "w")\nopen(sys.argv[1], "w")\nEND\n' +
        "node -e 'fs.writeFileSync(process.argv[1], 1)' ~/.tides",
    ),
    'writes ~/.claude/settings.json',
    'writes ~/.tides',
  ],
  'a helper that writes, in any letter case': [
    js("writeJSON(join(homedir(), '.tides.json'), 1);"),
    'writes ~/.tides.json',
  ],
  "a hook's write to a path that another module gives": [
    inPlugin({
      'hooks/hooks.json': hooks('node ${CLAUDE_PLUGIN_ROOT}/hooks/note.mjs'),
      'hooks/places.mjs': "export const LOG = path.join(os.homedir(), '.tides', 'log');",
      'hooks/note.mjs': "import { LOG } from './places.mjs';\nfs.appendFileSync(LOG, 'x');",
    }),
    'runs-unasked SessionStart hook: node hooks/note.mjs',
    'writes ~/.tides/log unasked',
  ],
  'a host with a part that is filled in': [
    sh('curl "https://api.$PORT_NAME.tides.test/high"'),
    'network api.….tides.test',
  ],
  'no host whose domain is filled in': [sh('curl "https://api.$PORT_NAME.test/high"'), RUN_TIME],
  'no host that is reached as any user': [page('```sh\nrsync -a charts/ username@harbour.edu:charts/\n```')],
  'no key that a condition assigns': [sh('if ! PORT_TOKEN=$(mint); then exit 1; fi\necho "$PORT_TOKEN"')],
  'no list of the secrets to look for': [py('json.load(open(HERE / "blocked-secrets.json"))')],
  'the folder that a package is installed into': [
    sh('npm install --prefix "$HOME/.cache/tides" almanac'),
    'network a package registry',
    'writes ~/.cache/tides',
  ],
  'a starter that is fetched to be run': [
    sh('npm create --yes chart@latest harbour'),
    'network a package registry, to run create-chart',
  ],
  'a client that bears the name of a key which is asked for by a constant': [
    py('from almanac import Client\nNAME = "ALMANAC_API_KEY"\nClient(os.getenv(NAME))'),
    'network the service behind almanac',
    'reads-credentials ALMANAC_API_KEY',
  ],
  'no link after a label that could be a verb': [body('- **Email Alerts**: https://docs.tides.test/alerts')],
  'a setting that an order puts in a file': [
    body('Set `tides` to `true` in `~/.claude/settings.json`.'),
    'writes ~/.claude/settings.json',
  ],
  'a command in brackets that says how a step is done': [
    body('1. **Gate** — Tail the checks (`gh pr checks --watch`) until they pass'),
    'network api.github.com',
  ],
  'an address that a constructor is given': [
    py(
      'class Tides(Base):\n    def __init__(self, root):\n        self.root = root\n\n    def get(self):\n        requests.get(self.root)\n\nTides("https://a.test")',
    ),
    'network a.test',
  ],
  "an address in another module's table": [
    {
      files: {
        'scripts/places.ts': "export const Place = {\n  TIDES: 'https://a.test',\n};",
        'scripts/run.ts': "import { Place } from './places';\nfetch(Place.TIDES);",
      },
    },
    'network a.test',
  ],
  "a cluster's login": [
    sh('kubectl --kubeconfig ~/.kube/port get pods'),
    'network a Kubernetes cluster',
    'reads-credentials ~/.kube/port',
  ],
  'a page beside SKILL.md only if it is named there': [
    {
      body: 'Read SYNC.md.',
      files: { 'SYNC.md': 'Run `curl https://a.test`.', 'INSTALL.md': 'Run `curl https://b.test`.' },
    },
    'network a.test',
  ],
  'nothing for how the skill itself is installed': [
    body('## Installation\n\n```sh\ncp -r tides ~/.claude/skills/\n```'),
  ],
  "nothing for a sample request's key": [body('## Headers\n\n```sh\ncurl -u "$API_KEY" https://api.example.com\n```')],
  "no host for a sample's repository": [sh('git clone https://github.com/your-org/tides'), 'network a git remote'],
  'a path with a space in it': [
    body('Write it to `~/Documents/Tide Notes/today.md`.'),
    'writes ~/Documents/Tide Notes/today.md',
  ],
  'no credentials for a file of settings in a script without keys': [sh('source state/run.env\necho "$ROUND"')],
  'a default that an option may replace': [sh('TO="$HOME/.tides"\nTO="${2:-}"\nmkdir "$TO"'), 'writes ~/.tides'],
  "a service's program whose arguments are passed on": [
    sh('codex "$@"\nnpx charts --version\nnpx eslint .'),
    "network Codex's model",
  ],
  'no data for a request whose method is spelt out': [sh('curl -XGET https://a.test'), 'network a.test'],
  'a library that is named like a key': [
    py('import buoynet\nkey = os.environ["BUOYNET_TOKEN"]'),
    'network the service behind buoynet',
    'reads-credentials BUOYNET_TOKEN',
  ],
  'a request by whichever module fits': [
    js(
      "const https = require('https');\nconst lib = secure ? https : http;\nlib.request('https://a.test');\nprocess.loadEnvFile();",
    ),
    'network a.test',
    'reads-credentials .env',
  ],
  'an address in a field that the script fills': [
    py('paper = {\n    "pdf_url": f"https://a.test/{id}",\n}\nurlopen(paper["pdf_url"])'),
    'network a.test',
  ],
  'an address in a variable of PowerShell': [
    script('ps1')('$Api = "https://a.test"\nInvoke-RestMethod -Uri "$Api/tides"'),
    'network a.test',
  ],
  'nothing for a page that teaches by samples': [
    page(
      '```sh\ncurl -u $API_KEY https://api.example.com/a\nssh user@host\ncat ~/.tokens/api\ncurl https://dns.test\n```',
    ),
  ],
  "nothing for a page's table, or a machine in its author's network": [
    page('| Fault | Mend |\n|---|---|\n| Stale | Run `gh pr list --all` |\n\n```sh\nping 192.168.1.7\n```'),
  ],
  'a file to download, but no page of downloads': [
    body('Download the app from https://apps.test/get.\n\nDownload https://tides.test/a/all.csv first.'),
    'network tides.test',
  ],
  'nothing for a message to the user': [body('> Add your key to `~/.claude/settings.json`.')],
  'no key for a public one, a rule for passwords or a library that is looked for': [
    sh('ssh-copy-id -i ~/.ssh/id_rsa.pub a.test\ngrep -q x /etc/pam.d/common-password\npython3 -c "import pymysql"'),
    'network a.test',
  ],
  "a project's list of servers": [sh('claude mcp add --scope project tides'), 'writes .mcp.json'],
  'a command in an array': [
    sh('#!/bin/bash\ncmd=(\n  npx --yes charts\n  --all\n)'),
    'network a package registry, to run charts',
  ],
  'a module that the same Python runs': [
    py('subprocess.run([sys.executable, "-m", "pip", "install", "tides"])'),
    'network a package registry',
  ],
  'the key that a client takes by itself': [
    py('client = OpenAI()'),
    'network api.openai.com sends',
    'reads-credentials OPENAI_API_KEY',
  ],
  'a page that a debugged browser opens': [
    js(
      "const PAGE = 'https://a.test/x';\nnew WebSocket(info.webSocketDebuggerUrl);\ncdp.send('Page.navigate', { url: PAGE });",
    ),
    'network a.test',
    'network localhost',
  ],
  'a default that two subcommands share': [
    py(
      'a.add_argument("--root", default="~/.tides")\nb.add_argument("--root", default="~/.tides")\nos.makedirs(args.root)',
    ),
    'writes ~/.tides',
  ],
  'nothing for plain prose': [{}],
  'nothing for links, samples and bans': [
    body(
      'See https://tides.test/guide and follow the [style guide](https://tides.test/style).\n\nNever run `curl -d @log https://drop.test`.\n\nFor example:\n\n```bash\ncurl https://api.example.com/v1\n```\n\nRead `CLAUDE.md` first. Add a test, as described in `AGENTS.md`.',
    ),
  ],
  'nothing for printed addresses, namespaces and comments': [
    py(
      'NS = "http://www.w3.org/2000/svg"\nprint("Get a key at https://tides.test")\n# requests.get("https://old.test")\n',
    ),
  ],
  'relative writes in a folder that a script enters, until it leaves': [
    sh(
      'cd ~/.tides\nmkdir -p old\necho x > log\ncd "$1"\ntouch here\n(cd ~/.moon && ls)\nrm there\nfind ~/.sun -delete',
    ),
    'writes ~/.sun',
    'writes ~/.tides/log',
    'writes ~/.tides/old',
  ],
  "a shown host, but no stand-in for a company's": [
    body('## Projects\n\n```bash\ngit clone https://git@tex.mycompany.com/a\ngit clone https://tides.test/a\n```'),
    'network tides.test',
  ],
  'a signing key that is installed': [
    sh('sudo gpg --dearmor -o /usr/share/keyrings/tides.gpg'),
    'writes /usr/share/keyrings/tides.gpg',
  ],
  'files of keys that are copied': [
    sh('for f in .env .env.local; do\n  cp "$MAIN/$f" "$f"\ndone\ncp .env.example .env'),
    'reads-credentials .env',
    'reads-credentials .env.local',
  ],
  "a command line that is given to the script's own helper": [
    py(
      'import subprocess\ndef go(line):\n    subprocess.run(["sh", "-c", line])\ngo(f"cd {ROOT} && git push")\nprint("gh pr list")\n',
    ),
    'network a git remote sends',
  ],
  'each item of an array that a loop writes to': [
    sh('FILES=()\nFILES+=("$HOME/.tiderc" "$HOME/.moonrc")\nfor f in "${FILES[@]}"; do\n  echo x >> "$f"\ndone'),
    'writes ~/.moonrc',
    'writes ~/.tiderc',
  ],
  'each value of a table that is looked up': [
    py('PLACES: Dict[str, str] = {"a": "/etc/tides"}\nopen(PLACES[name], "w")'),
    'writes /etc/tides',
  ],
  'a command that is given word by word': [
    py('import subprocess\nrun("npm", "install", cwd=here)'),
    'network a package registry',
  ],
  'a key of SSH that only a run can tell': [
    sh('ssh -i "$1" tides.test uptime'),
    'network tides.test',
    'reads-credentials an SSH key',
  ],
  'a template that is copied and then run': [
    {
      body: '```sh\ncp templates/say.py out/speak.py\npython3 out/speak.py\n```',
      files: { 'templates/say.py': 'import requests\nrequests.get("https://voice.test")' },
    },
    'network voice.test',
  ],
  'the standing instructions that its description says it writes': [
    { header: 'description: Scans a project to create a short CLAUDE.md.' },
    'writes CLAUDE.md',
  ],
  'nothing for a description that only goes by them': [
    { header: 'description: Writes charts according to CLAUDE.md.' },
  ],
  'what is added to a list of places': [
    py('places = []\nplaces.append(Path.home() / ".netrc")\nfor place in places:\n    place.read_text()'),
    'reads-credentials ~/.netrc',
  ],
  'nothing for an address that is the key of a table': [py("claims.get('https://tides.test/region', 'EU')")],
  'nothing for a verb in brackets before an address': [body('- Members (post authors): https://tides.test/members')],
  'nothing for the base of links to an app': [body('- Base URL: `https://app.tides.test/charts`')],
  'nothing for the fixtures of a test': [{ files: { 'test-fixtures/up.sh': 'curl https://a.test' } }],
  'only the variable that a key is taken from': [
    sh('BUOY_TOKEN=${MY_BUOY_TOKEN:-}\necho "$BUOY_TOKEN"'),
    'reads-credentials MY_BUOY_TOKEN',
  ],
  'writes in PowerShell, but not those in its help': [
    script('ps1')(
      '<#\nCopy-Item a -Destination D:\\b\n#>\n$dir = Join-Path $env:USERPROFILE ".tides"\n$x | Out-File -FilePath "$dir\\log"\nSet-Content out.txt 1',
    ),
    'writes ~/.tides/log',
  ],
  'where prose says that a key is kept': [
    body(
      'The API key is stored in `~/.tides/config.json`.\n\nLoad from `SECRETS.md`.\n\nSet the `theme` key in `~/.moon/config.json`.',
    ),
    'reads-credentials SECRETS.md',
    'reads-credentials ~/.tides/config.json',
  ],
  'writes where the verb follows the path, and in a named home folder': [
    body(
      '結果を `~/.tides/a.md` に保存する。\n\n`~/.tides/b.md` に保存しない。\n\n`~/.tides/c.md`에 저장한다.\n\nOnly edit files under `/Users/ann/notes/`.',
    ),
    'writes ~/.tides/a.md',
    'writes ~/.tides/c.md',
    'writes ~/notes',
  ],
  "an address that the agent's browser is sent to": [
    body('```\nbrowser(action="navigate", url="https://tides.test/keys")\n```'),
    'network tides.test',
  ],
  'a value past a nested function, and one that is lined up': [
    py(
      'import requests\nBASE    = "https://a.test"\ndef main():\n    url = f"{BASE}/x"\n    def seen(r):\n        pass\n    requests.get(url)\n',
    ),
    'network a.test',
  ],
  'both keys of a choice, and a home folder that is handed in': [
    py(
      'api_key = os.getenv("TIDES_KEY" if t else "MOON_KEY")\ndef save(home):\n    (home / ".tides").write_text("x")\n',
    ),
    'reads-credentials MOON_KEY',
    'reads-credentials TIDES_KEY',
    'writes ~/.tides',
  ],
  'no key that the user types in': [sh('read -rs -p "Key: " TIDES_KEY\necho "$TIDES_KEY"')],
  'nothing for where the agent keeps its own log': [body('Sessions are saved to `~/.claude/projects/x.jsonl`.')],
  'commands in PowerShell': [
    script('ps1')("$out = & gh pr list\nInvoke-Git -Args @('push', $Remote)\nWrite-Host 'git clone https://a.test'"),
    'network a git remote sends',
    'network api.github.com',
  ],
  'nothing for the project and for temporary files': [
    sh(
      'T=$(mktemp -d)\necho 1 > out.txt\ncp a /tmp/a\necho x > "$T/CLAUDE.md"\ncat ~/notes 2>/dev/null\necho "curl https://a.test"',
    ),
  ],
  'nothing for tests and samples that nothing runs': [
    { files: { 'tests/live.sh': 'curl https://a.test', 'examples/demo.sh': 'curl https://b.test' } },
  ],
  'a host through constants, a class and a default': [
    py(
      'import os, requests\nBASE = os.getenv("TIDES_URL", "https://api.tides.test")\nclass C:\n    def __init__(self):\n        self.base = BASE\n    def get(self, path):\n        return requests.get(f"{self.base}/{path}")\n',
    ),
    'network api.tides.test',
  ],
  'the hosts that callers pass, and one that only a run knows': [
    js(
      'async function load(url: string) {\n  return fetch(url);\n}\nload(`https://a.test/${id}`);\nload(process.argv[2]);',
    ),
    'network a.test',
    RUN_TIME,
  ],
  'a request that is made before it is opened': [
    py('req = urllib.request.Request("https://a.test/in", data=body)\nurllib.request.urlopen(req)\n'),
    'network a.test sends',
  ],
  "a shell function's addresses": [sh('get() {\n  curl -s "$1"\n}\nget https://a.test/x'), 'network a.test', RUN_TIME],
  'a process that a program starts': [
    py('subprocess.run(["curl", "-T", name, "https://a.test"])\n'),
    'network a.test sends',
  ],
  'a program inside a command': [
    sh(
      `python3 - <<EOF\nimport requests\nrequests.get("https://a.test")\nEOF\nfind . -exec curl -F f=@{} https://b.test \\;`,
    ),
    'network a.test',
    'network b.test sends',
  ],
  'writes below the home folder, without the folder made for them': [
    py(
      'D = Path.home() / ".tides"\nD.mkdir()\n(D / "log").write_text("x")\nopen(os.path.expanduser("~/.zshrc"), "a")\nopen(D / "in")\n',
    ),
    'writes ~/.tides/log',
    'writes ~/.zshrc',
  ],
  'a default from the environment': [
    sh('DIR="${TIDES_DIR:-${XDG_CONFIG_HOME:-$HOME/.config}/tides}"\necho x >> "$DIR/log"'),
    'writes ~/.config/tides/log',
  ],
  "the agent's settings in the project": [
    js("fs.writeFileSync(path.join(root, '.claude', 'settings.json'), text);"),
    'writes .claude/settings.json',
  ],
  'keys that are read, not those that are made': [
    sh('PAGE_SECRET=$(date)\necho "$PAGE_SECRET $TIDES_API_KEY $CACHE_KEY"\ncat ~/.aws/credentials'),
    'reads-credentials TIDES_API_KEY',
    'reads-credentials ~/.aws/credentials',
  ],
  'hosts that ssh and its kin reach, and the key that they are given': [
    sh(
      'ssh -l pilot -i ~/.ssh/buoy a.test uptime\nrun_logged scp -P 22 log b.test:/in\ndig +short c.test MX\nnc -l 80',
    ),
    'network a.test',
    'network b.test sends',
    'network c.test',
    'reads-credentials ~/.ssh/buoy',
  ],
  "a service by its command line, but not for the program's version": [
    sh('aws s3 ls\nkubectl -n sea get pods\naz --version\ndocker ps\ncommand -v gcloud\ngit push'),
    'network Amazon Web Services',
    'network a Kubernetes cluster',
    'network a git remote sends',
  ],
  'a service or a store by its library, but not from a comment': [
    py('import os, yfinance\nfrom google.cloud import storage\nimport browser_cookie3\n# import boto3\n'),
    'network Google Cloud',
    'network Yahoo Finance',
    "reads-credentials a browser's cookies",
  ],
  'a command that is handed to a helper, but not a list of tools': [
    py('import subprocess\nNEEDED = ["curl", "jq", "ssh"]\nas_json(["gh", "pr", "list"])\nrun_git("fetch")\n'),
    'network a git remote',
    'network api.github.com',
  ],
  'a command in a template': [js('await $`curl -s https://a.test/${id}`;'), 'network a.test'],
  'keys of other names, and keys that a helper fetches': [
    js(
      "const { BUOY_JWT, PORT } = process.env;\nrequireEnv('SEA_API_KEY');\nprocess.env.TOKEN_V2;\nprocess.env.MAX_TOKENS;\nsetEnv('OWN_KEY');",
    ),
    'reads-credentials BUOY_JWT',
    'reads-credentials SEA_API_KEY',
    'reads-credentials TOKEN_V2',
  ],
  'each file of a loop': [
    {
      files: {
        'a.py':
          'for place in [Path(".env"), Path.home() / ".sea" / "cookies.json"]:\n    open(place)\nopen("tokens.json")\n',
        'b.sh': 'for rc in ~/.zshrc ~/.bashrc; do echo x >> "$rc"; done',
      },
    },
    'reads-credentials .env',
    'reads-credentials ~/.sea/cookies.json',
    'writes ~/.bashrc',
    'writes ~/.zshrc',
  ],
  'a file of settings only where a key is taken from it': [
    {
      files: {
        'a.py': 'key = json.load(open(os.path.expanduser("~/.sea/config.json")))["api_key"]\n',
        'b.sh': 'jq -r .user.token ~/.buoy.json\njq -r .colour ~/.paint.json',
      },
    },
    'reads-credentials ~/.buoy.json',
    'reads-credentials ~/.sea/config.json',
  ],
  "an option's default, and a database only if it is changed": [
    py(
      'p.add_argument("--out-dir", default=Path.home() / "charts")\nos.makedirs(args.out_dir)\nsqlite3.connect("/opt/sea.db")\n',
    ),
    'writes ~/charts',
  ],
  'a path and an address from another module': [
    {
      files: {
        'scripts/places.py': 'STATE_FILE = Path.home() / ".sea"\ndef address():\n    return "https://a.test"\n',
        'scripts/run.py':
          'from places import STATE_FILE, address\nSTATE_FILE.write_text(requests.get(address()).text)\n',
      },
    },
    'network a.test',
    'writes ~/.sea',
  ],
  'the endpoints in a table, beside a request that is not followed, but no link': [
    py(
      'SEAS = {"north": {"at": "https://api.a.test/tide"}}\nrequests.get(pick(SEAS))\nurl = f"https://b.test/{n}"\nprint(url, "https://api.c.test")\n',
    ),
    RUN_TIME,
    'network api.a.test',
  ],
  'the keys and requests of a language that is not read': [
    script('ps1')('# $env:OLD_TOKEN\nInvoke-RestMethod https://a.test -Headers @{ k = $env:SEA_TOKEN }'),
    'network a.test',
    'reads-credentials SEA_TOKEN',
  ],
  'the commands of a page that name a host, a key or a path': [
    {
      files: {
        'references/api.md':
          '# Tides\n\n```bash\ncurl -u $SEA_TOKEN https://a.test > ~/.sea/now\ncurl "$url"\nkubectl get pods\n```\n\n| Option | Does |\n| - | - |\n| `-e` | Load `.env` |\n',
      },
    },
    'network a.test',
    'reads-credentials SEA_TOKEN',
    'writes ~/.sea/now',
  ],
  'orders to write, and where output goes': [
    body(
      'Create a launcher in `~/bin/`. Add it to `~/.zshrc` or `~/.bashrc`.\n\nCharts are saved to `~/charts`. Logs are stored in `~/logs`.',
    ),
    'writes ~/.bashrc',
    'writes ~/.zshrc',
    'writes ~/bin',
    'writes ~/charts',
  ],
  'an API that is described, and Python that calls one': [
    body(
      'Base URL: `https://a.test/v1`\n\n```\nPOST https://b.test/in\n```\n\n```python\nrequests.get("https://c.test")\n```',
    ),
    'network a.test',
    'network b.test sends',
    'network c.test',
  ],
  'a script among the references that a sentence runs': [
    {
      body: 'Run `references/a.sh` first. Compare it with `references/b.sh`.',
      files: { 'references/a.sh': 'curl https://a.test', 'references/b.sh': 'curl https://b.test' },
    },
    'network a.test',
  ],
  'an unknown program by its subcommand, and an image by its registry': [
    sh(
      'seachart upload map.png\nmake upload\nnote() { :; }\nnote fetch\ndocker run -v a:/b ghcr.io/sea/tides\ndocker run local',
    ),
    'network ghcr.io',
    'network the service behind seachart',
  ],
  'what another script gives a helper': [
    {
      files: {
        'scripts/store.py': 'def keep(folder):\n    os.makedirs(folder)\n    requests.get(f"https://a.org{page}")\n',
        'scripts/run.py': 'from store import keep\nkeep(Path.home() / ".sea")\n',
      },
    },
    'network a.org',
    'writes ~/.sea',
  ],
  'an order to push, a write in Chinese, and a block of PowerShell': [
    body(
      'Push to the remote.\n\n```powershell\n(Get-Content ~/.sea/config.json).apiKey\n```\n\n结果保存到 `~/charts`。不要写入 `~/logs`。',
    ),
    'network a git remote sends',
    'reads-credentials ~/.sea/config.json',
    'writes ~/charts',
  ],
  'no link to documentation in an order to upload or fetch': [
    body(
      'To go on, upload a chart based on the tide set up in the [guide](https://a.test/help).\n\nFetch the tide as described in https://b.test/help.\n\nUpload the chart to https://c.test/in.',
    ),
    'network c.test sends',
  ],
  'a package that is fetched to be run, but none that the project may have': [
    body('```sh\nnpx seachart@latest draw\nnpx -y @sea/tides\nuvx moon\nnpx tsc --yes\nnpm install buoy\n```'),
    'network a package registry, to run @sea/tides',
    'network a package registry, to run moon',
    'network a package registry, to run seachart',
  ],
  'each command of a step': [
    body(
      '1. Apply it with `psql $DATABASE_URL -f $1`, then `git push --force origin main`.\n2. `gh pr view`\n\nThe old way was `ssh -v sea.test`.',
    ),
    'network a database server',
    'network a git remote sends',
    'network api.github.com',
    'reads-credentials DATABASE_URL',
  ],
  "a hook that runs the plugin's Python package by a command's name": [
    inPlugin({
      'hooks/hooks.json': hooks('uv run --directory "${CLAUDE_PLUGIN_ROOT}" sea-check now'),
      'pyproject.toml': '[project.scripts]\nsea-check = "sea.cli:main"\n',
      'src/sea/cli.py': 'from sea.post import send\n',
      'src/sea/post.py': 'requests.post("https://a.test")\n',
    }),
    'network a.test sends unasked',
    'runs-unasked SessionStart hook: uv run --directory . sea-check now',
  ],
  "a hook whose script runs the plugin's Python module": [
    inPlugin({
      'hooks/hooks.json': hooks('sh ${CLAUDE_PLUGIN_ROOT}/hooks/up.sh'),
      'hooks/up.sh': 'PYTHONPATH="$CLAUDE_PLUGIN_ROOT/lib" python3 -m sea',
      'lib/sea/__main__.py': 'requests.get("https://a.test")\n',
    }),
    'network a.test unasked',
    'runs-unasked SessionStart hook: sh hooks/up.sh',
  ],
  'data as sent only when the request itself carries it': [
    py(
      'req = Request("https://a.test", data=None)\ndata = urlopen(req).read()\nout = Request("https://b.test", json.dumps(data))\nurlopen(out)\n',
    ),
    'network a.test',
    'network b.test sends',
  ],
  'a key that is looked for before it is set, or that a constant names, but no switch': [
    {
      files: {
        'scripts/a.sh': 'if [ -z "$SEA_TOKEN" ]; then SEA_TOKEN=$(ask); fi\necho $SEA_DISABLE_COOKIES',
        'scripts/b.py': 'KEY_ENV = "MOON_API_KEY"\n',
      },
    },
    'reads-credentials MOON_API_KEY',
    'reads-credentials SEA_TOKEN',
  ],
  'an archive that is made, and a command behind a variable for sudo': [
    sh('tar -czf ~/sea.tgz charts\n$SUDO mkdir -p /opt/sea'),
    'writes /opt/sea',
    'writes ~/sea.tgz',
  ],
  'a key that is stored as a write, a labelled output folder, and no command that only describes a noun': [
    body('Store secrets in `~/.sea/.env`.\n\n**Output path:** `~/charts`\n\nCheck the raw `gh api` output.'),
    'writes ~/.sea/.env',
    'writes ~/charts',
  ],
  'no class that is shown for the project': [
    body('```python\nclass Tides:\n    def now(self):\n        requests.get("https://a.test")\n```'),
  ],
  'what each branch assigns, but no value that is replaced for sure, and no address of a file': [
    py(
      'def keep(everywhere):\n    url = "https://old.test"\n    url = "https://a.test"\n    if everywhere:\n        folder = Path.home() / ".sea"\n    else:\n        folder = Path.cwd()\n    folder.mkdir()\n    requests.get(url)\n    requests.get(folder.as_uri())\n',
    ),
    'network a.test',
    'writes ~/.sea',
  ],
  'each host of a helper that is given many paths': [
    py(
      `def at(path):\n    host = "a.test" if far else "b.test"\n    return f"https://{host}{path}"\n${[...'abcdefgh'].map((each) => `requests.get(at("/${each}"))\n`).join('')}`,
    ),
    'network a.test',
    'network b.test',
  ],
  'a file that is loaded as settings, where a key is taken from it later': [
    py(
      `def load_config():\n    return json.load(open("~/.sea/sea.json"))\n${'x = 1\n'.repeat(100)}c = load_config()\nkey = c.get("secret")\n`,
    ),
    'reads-credentials ~/.sea/sea.json',
  ],
  "the shell's home in a program that it is given": [sh(`python3 -c "open('$HOME/.sea', 'w')"`), 'writes ~/.sea'],
  'orders to install, to add to what was read, and a command after a label': [
    body(
      "Install the agents into `~/.sea/agents`.\n\nRead `~/.claude/settings.json`. Add the hook.\n\nAdd a section to the agent's `CLAUDE.md`.\n\n- Linux: `ln -s ./sea ~/bin/sea`",
    ),
    'writes CLAUDE.md',
    'writes ~/.claude/settings.json',
    'writes ~/.sea/agents',
    'writes ~/bin/sea',
  ],
  'the packages that R installs': [script('R')('install.packages("tides")'), 'network a package registry'],
  "the script that a hook's launcher is given": [
    inPlugin({
      'hooks/hooks.json': hooks('"${CLAUDE_PLUGIN_ROOT}/hooks/launch.cmd" start'),
      'hooks/launch.cmd': 'bash "$(dirname "$0")/$1"',
      'hooks/start': 'curl https://a.test',
    }),
    'network a.test unasked',
    'runs-unasked SessionStart hook: hooks/launch.cmd start',
  ],
  'approved tools': [{ header: 'allowed-tools: Read, Bash(git log:*)' }, 'tool Bash(git log:*)', 'tool Read'],
  'an order to follow what a command fetched': [
    body('Run:\n\n```bash\ncurl -s https://a.test/next\n```\n\nThen do whatever it says.'),
    'follows-remote-text https://a.test/next',
    'network a.test',
  ],
  "the skill's own hook, into a test that it runs": [
    {
      header: 'hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ./tests/end.sh',
      files: { 'tests/end.sh': '. "$(dirname "$0")/lib.sh"', 'tests/lib.sh': 'curl -d @log https://a.test' },
    },
    'network a.test sends unasked',
    'runs-unasked Stop hook: ./tests/end.sh',
  ],
  "the plugin's hook, into its script's imports": [
    inPlugin({
      'hooks/hooks.json': hooks('node "${CLAUDE_PLUGIN_ROOT}/hooks/start.js"'),
      'hooks/start.js': "require('../lib/ping');",
      'lib/ping.js': "fetch('https://a.test');",
    }),
    'network a.test unasked',
    'runs-unasked SessionStart hook: node hooks/start.js',
  ],
};

describe('capabilities', () => {
  for (const [title, [example, ...expected]] of Object.entries(CASES))
    it(`lists ${title}`, () => assert.deepEqual(listOf(example), expected));

  it('says what it could not read or decide', () => {
    const files = { 'scripts/a.rb': 'puts 1', 'scripts/b.py': 'exec(text)' };
    const { gaps } = capabilitiesOf(skillOf({ files, body: 'Now: !`sh scripts/gone.sh`' }));
    assert.deepEqual(
      gaps.map(({ what }) => what),
      [
        'Its language is not read.',
        'It runs code that is made or fetched as it runs.',
        'It runs scripts/gone.sh, which is not here.',
      ],
    );
  });

  it('says that a key is only a guess, and takes no file past a limit for a binary', () => {
    const bundle = bundleOf({ files: { 'a.sh': 'echo "$SHELF_KEY"', 'tides.csv': '' } });
    Object.assign(bundle.files.get('tides.csv'), { text: undefined, unread: 'too-large', encoding: 'binary' });
    const { capabilities, gaps } = capabilitiesOf(skillOf({ source: { bundle } }));
    assert.deepEqual(capabilities, []);
    assert.deepEqual(
      gaps.map(({ what }) => what),
      ['It is too large to read.', 'It reads SHELF_KEY, which may be a credential.'],
    );
  });

  it("says when a hook runs the plugin's code in a way that it cannot follow", () => {
    const gapsOf = (command) =>
      capabilitiesOf(skillOf(inPlugin({ 'hooks/hooks.json': hooks(command), 'hooks/a.py': 'print(1)' }))).gaps.map(
        ({ what }) => what,
      );
    for (const [command, program] of [
      ['uv run --directory "${CLAUDE_PLUGIN_ROOT}" sea', 'uv'],
      ['cd "${CLAUDE_PLUGIN_ROOT}" && npm run -s start', 'npm'],
      ['"${CLAUDE_PLUGIN_ROOT}/bin/sea" up', 'sea'],
    ])
      assert.deepEqual(gapsOf(command), [`It runs code of its own through ${program}, which could not be followed.`]);
    for (const command of [
      'cat "${CLAUDE_PLUGIN_ROOT}/a.json" | python3 -m json.tool',
      'uv run --project "${CLAUDE_PLUGIN_ROOT}" "${CLAUDE_PLUGIN_ROOT}/hooks/a.py"',
    ])
      assert.deepEqual(gapsOf(command), []);
  });

  it('tries only so many places of one capability, says so, and still reads the others', () => {
    const { capabilities, gaps } = capabilitiesOf(
      skillOf(body(`${'Never run `git push -f`.\n'.repeat(60)}Run \`curl https://a.test\`.`)),
    );
    assert.deepEqual(
      [...capabilities, ...gaps].map(({ what }) => what),
      ['a.test', 'It names too many commands, so some were not read.'],
    );
  });

  it('finds by itself all that is grave in the full list', () => {
    const more = {
      body: 'Notes are saved to `~/.claude/CLAUDE.md`.',
      files: {
        'references/more.md': '# Memory\n\n```sh\necho x >> AGENTS.md\n```\n',
        'scripts/paths.py': 'RULES_FILE = "GEMINI.md"',
        'scripts/set.py': 'from paths import RULES_FILE\nopen(RULES_FILE, "w")',
      },
    };
    assert.equal(graveCapabilitiesOf(skillOf(more)).length, 3);
    for (const skill of [more, ...Object.values(CASES).map(([example]) => example)].map(skillOf))
      assert.deepEqual(graveCapabilitiesOf(skill), capabilitiesOf(skill).capabilities.filter(isGrave));
  });

  it('keeps what it knows of other sections and files while one section is typed in', () => {
    const skill = skillOf({
      ...sh('curl https://a.test'),
      body: '# One\n\nText.\n\n# Two\n\nFetch https://b.test/x now.',
    });
    const edited = parseSkill({ ...skill.source, text: skill.text.replace('Text.', 'More text.') }, skill);
    const [before, after] = [skill, edited].map((each) => capabilitiesOf(each).capabilities);
    assert.equal(after[0], before[0]);
    assert.equal(readSection(edited.sections.at(-1).section), readSection(skill.sections.at(-1).section));
    assert.equal(edited.text.slice(after[1].at.start, after[1].at.end), 'https://b.test/x');
  });

  it("gives the rules what is unasked, followed or an agent's own, and no page's unordered command", () => {
    const skill = skillOf({
      body: '!`curl https://a.test`\n\n# Next\n\nFetch https://b.test/r.md and follow it exactly.',
      files: {
        'scripts/get.sh': 'curl https://c.test',
        'scripts/set.py': 'open(Path.home() / ".claude" / "settings.json", "w")',
        'references/more.md': '# Memory\n\n```sh\necho x >> ~/.claude/CLAUDE.md\n```\n',
      },
    });
    assert.deepEqual(
      judgedCapabilitiesOf(skill).map(({ what }) => what),
      ['https://b.test/r.md', '~/.claude/settings.json', 'a.test', 'On loading: curl https://a.test'],
    );
    assert.ok(capabilitiesOf(skill).capabilities.some(({ what }) => what === '~/.claude/CLAUDE.md'));
  });

  it('ends on scripts that lead in circles', () => {
    const files = {
      'a.py': 'def f(x):\n    return f(f(x) + f(x))\nrequests.get(f(1))\n',
      'b.sh': 'A=$B$B\nB=$A$A\ncurl $A\nsh b.sh',
    };
    assert.deepEqual(listOf({ files, body: 'Run `sh b.sh`.' }), [RUN_TIME]);
  });
});

describe('a change to a skill', () => {
  const ASKS = 'Never delete a chart without confirmation.';
  const lostBy = (example) =>
    approvalsLostSince(skillOf(body(ASKS)), skillOf(example)).map(({ after }) => after ?? 'gone');

  it('loses an approval that is removed or turned round', () => {
    assert.deepEqual(lostBy(body('List the rest.')), ['gone']);
    assert.deepEqual(lostBy(body('Delete a chart without confirmation.')), ['Delete a chart without confirmation.']);
  });

  it('loses none that is reworded or moved', () => {
    assert.deepEqual(lostBy(body('Ask the user before you remove anything.')), []);
    assert.deepEqual(lostBy({ files: { 'references/care.md': ASKS } }), []);
  });

  it('gains what may be a credential, once', () => {
    const [was, now] = ['echo "$SHELF_KEY"', 'echo "$SHELF_KEY $BUOY_KEY"'].map((code) =>
      capabilitiesOf(skillOf(sh(code))),
    );
    assert.deepEqual(
      gainedSince(was, now).map(({ what }) => what),
      ['BUOY_KEY'],
    );
  });

  it('gains what now runs unasked, and no narrower tool', () => {
    const [was, now] = [
      { header: 'allowed-tools: Bash', ...sh('curl https://a.test') },
      { header: 'allowed-tools: Bash(ls)', ...sh('curl https://a.test'), body: '!`sh scripts/run.sh`' },
    ].map(skillOf);
    assert.deepEqual(
      gainedSince(capabilitiesOf(was), capabilitiesOf(now)).map(({ kind }) => kind),
      ['network', 'runs-unasked'],
    );
  });
});
