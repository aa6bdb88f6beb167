export interface ChecklistDetails {
  readonly version?: string;
  readonly checks: readonly CheckResult[];
}

/** What a check found is in its dimension's evidence, after its id. */
export interface CheckResult {
  readonly id: string;
  readonly status: 'pass' | 'warn' | 'fail' | 'skip';
  /** Of a warning or a failure. */
  readonly severity?: CheckSeverity;
  /** For a skip. */
  readonly reason?: string;
}

export type CheckSeverity = 'critical' | 'warning' | 'info';
