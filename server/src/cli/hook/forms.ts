// What each host tells a hook after an edit, and how it wants to be answered.

type Fields = Readonly<Record<string, unknown>>;

export interface EditEvent {
  readonly cwd: string | undefined;
  /** As the host spells them: absolute, or from `cwd`. */
  readonly files: readonly string[];
  readonly answer: (text: string) => object;
}

/** Claude Code takes 10,000 characters, Codex 2,500 tokens of four bytes, and Copilot 10 KB from all hooks together. */
export const MOST_FEEDBACK_BYTES = 8_000;

const AFTER_TOOL = /^(?:[Pp]ostToolUse|AfterTool)$/;
/** Edit and Write; apply_patch; replace and write_file; edit, create and str_replace_editor. */
const EDITING_TOOL = /edit|write|patch|replace|create/i;
/** A line of a file that is patched starts with a sign or a space, so it cannot pass for one of these. */
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

/** Nothing for anything but a finished edit. */
export function editEventOf(json: string): EditEvent | undefined {
  const event = fieldsOf(json.trim());
  const name = textOf(event.hook_event_name) ?? 'PostToolUse';
  const given = event.tool_input ?? event.toolArgs;
  const input = fieldsOf(given);
  const tool = textOf(event.tool_name ?? event.toolName) ?? 'edit';
  if (!AFTER_TOOL.test(name) || !EDITING_TOOL.test(tool) || input.command === 'view') return undefined;

  const file = textOf(input.file_path ?? input.path ?? input.filePath);
  const patch = textOf(input.command ?? input.input ?? input.patch ?? given) ?? '';
  return {
    cwd: textOf(event.cwd),
    files: file ? [file] : Array.from(patch.matchAll(PATCHED_FILE), ([, patched = '']) => patched.trim()),
    answer(additionalContext) {
      if ('toolArgs' in event) return { additionalContext };
      const hookSpecificOutput = { hookEventName: name, additionalContext };
      // Copilot, running a hook that was written for Claude Code. Codex refuses an answer with any further field.
      return 'tool_result' in event ? { additionalContext, hookSpecificOutput } : { hookSpecificOutput };
    },
  };
}

/** Those of an object, or of its JSON, as which Copilot sends a tool's arguments. */
function fieldsOf(value: unknown): Fields {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return typeof parsed === 'object' && parsed !== null ? (parsed as Fields) : {};
  } catch {
    return {};
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}
