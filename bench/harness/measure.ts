/** A smoke run: small sizes and few rounds, whose figures mean little. */
export const quick: boolean = process.env.BENCH_QUICK === '1';

/** The value at a fraction of the way through the sorted samples. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(sorted.length * fraction), sorted.length - 1)] ?? Number.NaN;
}

/** The middle sample. */
export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

function geometricMean(samples: readonly number[]): number {
  return samples.reduce((product, sample) => product * sample, 1) ** (1 / samples.length);
}

/**
 * Runs each contender once a round, starting each round with the next one, so that drift in the machine falls on
 * all alike. Resolves to the median of what each returned, after scaling every round to the pace of the median
 * round: otherwise one contender's median may come from a fast spell, and another's from a slow one.
 * A contender throws if its result is wrong, and returns 0 if it cannot run here.
 */
export async function interleave<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const results: Record<Name, number>[] = [];
  for (let round = 0; round < (quick ? 1 : rounds); round++) {
    const start = round % names.length;
    const result = {} as Record<Name, number>;
    for (const name of [...names.slice(start), ...names.slice(0, start)])
      result[name] = await contenders[name]();
    results.push(result);
  }
  const paceOf = (result: Record<Name, number>): number =>
    geometricMean(Object.values<number>(result).filter(Boolean));
  const usual = median(results.map(paceOf));
  return Object.fromEntries(
    names.map((name) => [name, median(results.map((result) => (result[name] * usual) / paceOf(result)))]),
  ) as Record<Name, number>;
}

/**
 * Makes a contender of a short operation: one round calls it in turn for about `milliseconds`.
 * Every result must pass `check`. Only a promise is awaited, so a synchronous peer pays for none.
 */
export function microsecondsPerCall<Result>(
  operation: () => Result | Promise<Result>,
  check: (result: Result) => unknown,
  // Long enough to collect its own garbage, and not leave that to the next contender.
  milliseconds = 100,
): () => Promise<number> {
  return async () => {
    const start = performance.now();
    let calls = 0;
    for (let batch = 1; performance.now() - start < milliseconds; batch = Math.ceil(calls / 4)) {
      for (let index = 0; index < batch; index++) {
        const pending = operation();
        if (!check(pending instanceof Promise ? await pending : pending))
          throw new Error('A result was wrong.');
      }
      calls += batch;
    }
    return ((performance.now() - start) * 1000) / calls;
  };
}
