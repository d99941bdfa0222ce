/** Gives a header's value by its lower-case name. A repeated header's values are joined with `, `. */
export type HeaderReader = (name: string) => string | undefined;

type HeaderRecord = Readonly<Record<string, string | readonly string[] | undefined>>;

/** A `Headers`, or a plain object with names in any letter case. */
export type HeaderInput = { get(name: string): string | null | undefined } | HeaderRecord;

/** A header's value in a plain object, as one string. */
export function headerText(value: HeaderRecord[string]): string | undefined {
  if (typeof value === 'string') return value;
  return Array.isArray(value) ? value.join(', ') : value?.toString();
}

/** Reads either kind of headers. */
export function readerOf(headers: HeaderInput): HeaderReader {
  if (typeof headers !== 'object' || headers === null) {
    throw new TypeError('headers must be a Headers or a plain object.');
  }
  const { get } = headers;
  if (typeof get === 'function') return (name) => get.call(headers, name) ?? undefined;
  const record = headers as HeaderRecord;
  let names: string[] | undefined;
  return (name) => {
    const value = record[name];
    if (value !== undefined) return headerText(value);
    names ??= Object.keys(record);
    for (const other of names) {
      if (other.length === name.length && other.toLowerCase() === name) return headerText(record[other]);
    }
    return undefined;
  };
}

/** The first of several alternative headers that has a value. */
export function firstHeader(header: HeaderReader, names: readonly string[]): string | undefined {
  for (const name of names) {
    const value = header(name)?.trim();
    if (value) return value;
  }
  return undefined;
}
