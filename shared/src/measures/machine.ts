/** What only this machine can tell, gathered outside the engine and handed in. */
export interface MachineFacts {
  /** Whether each command that the skill relies on is on PATH. */
  readonly commands: Readonly<Record<string, boolean>>;
}
