export interface MetricsDetails {
  /** What the checkpoints on depth and on the total call for. */
  readonly advice: readonly string[];
}
