/** A server query that keeps its previous value during a reload. */
export class Query<Value> {
  value: Value | undefined = $state.raw();
  error: unknown = $state.raw();
  #load: () => Promise<Value>;
  #running: Promise<void> | undefined;
  #isStale = false;

  constructor(load: () => Promise<Value>) {
    this.#load = load;
  }

  /**
   * Runs one request at a time. Calls made during a request are coalesced into one subsequent
   * request.
   */
  reload = () => {
    this.#isStale = true;
    return (this.#running ??= this.#run());
  };

  waitUntilIdle = () => this.#running;

  async #run() {
    while (this.#isStale) {
      this.#isStale = false;
      await this.#load().then(
        (value) => ([this.value, this.error] = [value, undefined]),
        (error: unknown) => (this.error = error),
      );
    }
    this.#running = undefined;
  }
}
