import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** An element's slow work. Starting it again, or leaving the page, drops what was under way. */
export class Job implements ReactiveController {
  busy = false;
  failure?: Error;
  #current = new AbortController();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Never rejects. The element is drawn again as it starts and ends. */
  async run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    this.stop();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.busy = true;
    const failure = await work(signal).then(
      () => undefined,
      (error: Error) => error,
    );
    if (signal.aborted) return;
    this.stop();
    this.failure = failure;
  }

  stop(): void {
    this.#current.abort();
    this.busy = false;
    this.failure = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }
}
