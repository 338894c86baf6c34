type Bound<Context, Operations> = {
  [Name in keyof Operations]: Operations[Name] extends (
    context: Context,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Result
    : never;
};

/** Binds `context` as the first argument of each of `operations`. */
export const bindContext = <
  Context,
  Operations extends Record<string, (context: Context, ...args: never[]) => unknown>,
>(
  context: Context,
  operations: Operations,
) =>
  Object.fromEntries(
    Object.entries(operations).map(([name, operation]) => [
      name,
      operation.bind(undefined, context),
    ]),
  ) as Bound<Context, Operations>;
