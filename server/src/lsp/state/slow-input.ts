/** Something that analysis reads but cannot wait for. The last value stands until a newer one arrives. */
export class SlowInput<Value> {
  value: Value | undefined;
  private running: AbortController | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onArrival: () => void) {}

  /** Takes the place of any earlier request that is still waiting or running. */
  request(gather: (signal: AbortSignal) => Promise<Value>, delayMs: number): void {
    this.cancel();
    this.timer = setTimeout(() => void this.run(gather), delayMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.running?.abort();
    this.running = undefined;
  }

  private async run(gather: (signal: AbortSignal) => Promise<Value>): Promise<void> {
    this.running = new AbortController();
    const { signal } = this.running;
    const value = await gather(signal);
    if (signal.aborted) return;
    this.value = value;
    this.onArrival();
  }
}
