// A program of the user's in the place of an API.
import { execFile, type ExecFileException } from 'node:child_process';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { parseArgsStringToArgv } from 'string-argv';
import type { Prompt } from '../../../../shared/src/judge/prompt.js';
import { maskSecrets } from '../../../../shared/src/measures/risk/secrets.js';
import type { ModelReply } from '../../../../shared/src/protocol.js';
import { counted, excerpt, grouped } from '../../../../shared/src/text/wording.js';
import type { CommandLine } from '../endpoint.js';
import { ModelFailure, type Model } from '../model.js';

const MOST_BYTES = 1_000_000;
const LONGEST_DETAIL = 200;

/** Each prompt goes to a new process's standard input, without a shell and in an empty folder. */
export class CommandModel implements Model {
  readonly name: string;
  readonly place = 'its command line';
  readonly identity: string;
  private readonly program: string;
  private readonly args: readonly string[];

  /** Words that start with `./` or `../` are taken from `base`, where there is one. */
  constructor(
    private readonly line: CommandLine,
    base?: string,
  ) {
    const words = parseArgsStringToArgv(line.command).map((word, i) => {
      const isRelative = /^\.\.?[\\/]/.test(word) || (i === 0 && /[\\/]/.test(word));
      return base !== undefined && isRelative ? path.resolve(base, word) : word;
    });
    [this.program = '', ...this.args] = words;
    this.name = line.model ?? path.basename(this.program);
    this.identity = words.join('\0');
  }

  async ask({ system, user }: Prompt, signal?: AbortSignal): Promise<ModelReply> {
    const cwd = await fs.mkdtemp(path.join(os.tmpdir(), 'skillgauge-'));
    try {
      const text = await this.run(`${system}\n\n${user}\n`, cwd, signal);
      return { text: stripVTControlCharacters(text), ending: 'finished' };
    } finally {
      await fs.rm(cwd, { recursive: true, force: true });
    }
  }

  private run(input: string, cwd: string, signal: AbortSignal | undefined): Promise<string> {
    const limits = { timeout: this.line.timeoutMs, maxBuffer: MOST_BYTES, killSignal: 'SIGKILL' } as const;
    return new Promise((resolve, reject) => {
      const options = { ...limits, cwd, signal, env: { ...process.env, PWD: cwd } };
      const child = execFile(this.program, this.args, options, (error, stdout, stderr) => {
        if (!error) resolve(stdout);
        else reject(signal?.aborted ? signal.reason : this.failure(error, stderr || stdout));
      });
      // A program that ends without reading is judged by its status and its output.
      child.stdin?.on('error', () => undefined).end(input);
    });
  }

  /** Node's own message would repeat the arguments, which may hold a key. */
  private failure({ code, killed, signal }: ExecFileException, output: string): ModelFailure {
    const told = (what: string): ModelFailure =>
      new ModelFailure(`The program ${path.basename(this.program)} ${what}.`, 'settings');
    if (code === 'ENOENT')
      return told(
        'was not found. It is run without a shell and in an empty folder, so give its whole path or put it on PATH',
      );
    if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return told(`printed more than ${grouped(MOST_BYTES)} bytes`);
    if (typeof code === 'string') return told(`could not be started (${code})`);
    if (killed) return told(`did not answer in ${counted(this.line.timeoutMs / 1000, 'second')}`);
    const last = stripVTControlCharacters(output).trim().split('\n').at(-1) ?? '';
    const detail = last && `: ${excerpt(maskSecrets(last), LONGEST_DETAIL).replace(/\.$/, '')}`;
    return told(`ended with ${code ? `status ${code}` : signal}${detail}`);
  }
}
