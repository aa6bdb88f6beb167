export interface AuditDetails {
  /** The lowest category, which decides the verdict. */
  readonly minimum: number;
  readonly structuralErrors: readonly StructuralError[];
  readonly measurements: Measurements;
  readonly strengths: readonly string[];
}

export interface StructuralError {
  readonly text: string;
  readonly rule?: string;
  /** Within the skill's folder; absent for SKILL.md. */
  readonly file?: string;
  readonly line?: number;
}

/** The facts that the scores rest on. They are advice, and fail nothing by themselves. */
export interface Measurements {
  readonly lines: number;
  readonly tokens: number;
  /** In characters. */
  readonly discoveryEntry: number;
  readonly largestBlock?: { readonly kind: string; readonly lines: number; readonly line: number };
  readonly bundledFiles: number;
  readonly unreachableFiles: number;
  /** The reference files through which alone others are reached. */
  readonly nestedReferences: number;
  readonly untaggedFences: number;
  readonly headingSkips: number;
  readonly hostMechanisms: readonly string[];
  readonly fallbackWording: boolean;
  readonly overlap: readonly { readonly name: string; readonly similarity: number }[];
}
