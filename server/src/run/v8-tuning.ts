import { setFlagsFromString } from 'node:v8';

/** A flag as a run wants it, and as V8 has it by default. */
type Tuning = readonly [wanted: string, usual: string];

// V8 optimises each thread's code anew, in the background. With no core to spare, full effort pays only past this many skills.
const SKILLS_WORTH_FULL_EFFORT = 1_500;
const NO_INLINING: Tuning = ['--no-turbo-inlining', '--turbo-inlining'];
// Later releases of V8 have no such flag, and would print an error.
const HAS_BUDGET = process.versions.v8.startsWith('11.3.');
const ONLY_HOT_CODE: readonly Tuning[] = HAS_BUDGET ? [['--interrupt-budget=600000', '--interrupt-budget=67584']] : [];
// In a long run each thread's heap would otherwise grow to several times what it uses.
const TIGHT_HEAP: Tuning = ['--heap-growing-percent=50', '--heap-growing-percent=0'];

/** Tunes the whole process for a run on several threads. Returns the way to undo that. */
export function tuneV8(skillsPerThread: number, hasSpareCore: boolean): () => void {
  const isLightEffort = !hasSpareCore && skillsPerThread < SKILLS_WORTH_FULL_EFFORT;
  const tunings = isLightEffort ? [NO_INLINING, ...ONLY_HOT_CODE] : [TIGHT_HEAP];
  for (const [wanted] of tunings) setFlagsFromString(wanted);
  return () => tunings.forEach(([, usual]) => setFlagsFromString(usual));
}

/** Tunes the whole process for the language server. */
export function tuneV8ForEditing(): void {
  // Left alone, V8 lets the garbage of many edits grow to several times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  if (!HAS_BUDGET) return;
  // A keystroke runs much code once, which V8 would optimise only after thousands. With little inlining that is cheap to do early.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  setFlagsFromString('--interrupt-budget=2000');
}
