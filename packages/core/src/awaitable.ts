/** A value, or a promise of one. */
export type Awaitable<Value> = Value | Promise<Value>;

/**
 * Goes on with a value at once, or when its promise resolves. On Node a MAC is synchronous and takes no longer
 * than a few `await`s would, so verification makes none that it does not need. The promise must be one of our own
 * `async` functions': `instanceof` misses those of another realm, such as WebCrypto's under Jest.
 */
export function after<Value, Result>(
  value: Awaitable<Value>,
  next: (value: Value) => Awaitable<Result>,
): Awaitable<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/**
 * Like `async`, but a throw becomes a rejection only once the caller has had a turn to listen for it. Node keeps
 * a record of one that comes sooner, which takes half as long as a MAC.
 */
export function promising<Input, Result>(
  work: (input: Input) => Awaitable<Result>,
): (input: Input) => Promise<Result> {
  return (input) => {
    try {
      return Promise.resolve(work(input));
    } catch (error) {
      return new Promise((_, reject) => void Promise.resolve(error).then(reject));
    }
  };
}
