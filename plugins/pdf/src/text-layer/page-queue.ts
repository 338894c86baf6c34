/**
 * The indexes in shared memory of the next page number, and of the highest one that may be
 * dequeued.
 */
const [next, last] = [0, 1];

export function createQueueMemory() {
  const memory = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  memory.set([1, 0]);
  return memory;
}

/** Distributes page numbers in order, each to one of the threads that share `memory`. */
export function createPageQueue(memory: Int32Array) {
  function dequeuePage(): number | undefined {
    const page = Atomics.load(memory, next);
    if (page > Atomics.load(memory, last)) return undefined;
    return Atomics.compareExchange(memory, next, page, page + 1) === page ? page : dequeuePage();
  }

  function setLastPage(page: number) {
    Atomics.store(memory, last, page);
    Atomics.notify(memory, last);
  }

  return {
    dequeuePage,
    setLastPage,
    close: () => setLastPage(-1),

    /** Dequeues pages until the queue is closed, and blocks the thread while it is empty. */
    *[Symbol.iterator]() {
      for (let lastPage; (lastPage = Atomics.load(memory, last)) >= 0;) {
        const page = dequeuePage();
        if (page) yield page;
        else Atomics.wait(memory, last, lastPage);
      }
    },
  };
}
