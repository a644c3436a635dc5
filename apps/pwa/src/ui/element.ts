import { LitElement, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { navigate } from '../platform/address.ts';
import { appChanges } from '../platform/changes.ts';

/** The app's elements draw into the page itself, so that one set of style sheets and labels serves them all. */
export class AppElement extends LitElement {
  #life = new AbortController();

  /** Aborts when the element leaves the page. Give it to listeners and to the engine. */
  protected get signal(): AbortSignal {
    return this.#life.signal;
  }

  override connectedCallback(): void {
    if (this.signal.aborted) this.#life = new AbortController();
    super.connectedCallback();
    appChanges.subscribe(() => this.requestUpdate(), this.signal);
    this.enter();
  }

  /** Begins whatever the element does while it is on the page. */
  protected enter(): void {}

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leave();
  }

  /** Ends whatever the element has under way. */
  leave(): void {
    this.#life.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** One page of the app, with one `h1`. Each visit makes a new one, and sets its address before it connects. */
export class Screen extends AppElement {
  /** The route's title, as the browser's tab has it. */
  heading = (): string => '';
  /** The path after the route's name: `#/rules/classic` gives `['classic']`. */
  params: string[] = [];
  query = new URLSearchParams();
  /** The whole fragment, as this screen last knew it. */
  address = '';

  /** False from the moment that a link is followed, which is a little before the shell hears of it. */
  protected get isShowing(): boolean {
    return !this.signal.aborted && location.hash === this.address;
  }

  /** Changes this screen's address, so that a reload or Back returns to the same state. */
  protected setAddress(hash: string, state: unknown = history.state): void {
    if (!this.isShowing) return;
    history.replaceState(state, '', hash);
    this.address = location.hash;
  }

  /** Goes on to another screen in place of this one, unless the player has left already. */
  protected redirect(hash: string, state: unknown = null): void {
    if (this.isShowing) navigate(hash, { replace: true, state });
  }
}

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
