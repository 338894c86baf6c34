/**
 * Runs `load` whenever the state that it reads changes. The previous value stays until the next
 * arrives, so a grid keeps its focus and scroll position. Call it during component initialization.
 */
export function trackLatestResult<Value>(load: () => Promise<Value>) {
  let value: Value | undefined = $state.raw();
  let error: unknown = $state.raw();

  $effect(() => {
    let isCurrent = true;
    load().then(
      (result) => isCurrent && ([value, error] = [result, undefined]),
      (cause: unknown) => isCurrent && (error = cause),
    );
    return () => (isCurrent = false);
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
  };
}
