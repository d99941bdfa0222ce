import { styleText } from 'node:util';

type Style = 'bold' | 'dim' | 'green' | 'red' | 'yellow';

/** Plain text, or text in one style: `{ red: 'failed' }`. */
export type Text = string | { [Name in Style]: Record<Name, string> }[Style];

/** The flag that every command has. */
export interface JsonFlag {
  json?: boolean;
}

/** What a terminal acts on: control characters, line separators, and the marks that reorder text. */
const ACTIVE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Makes text inert. The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Text as it will appear, without its style. */
export function plain(text: Text): string {
  return printable(typeof text === 'string' ? text : Object.values(text).join(''));
}

function writeLine(stream: NodeJS.WriteStream, parts: Text[]): void {
  const styled = parts.map((part) =>
    typeof part === 'string' ? plain(part) : styleText(Object.keys(part) as Style[], plain(part), { stream }),
  );
  stream.write(`${styled.join('')}\n`);
}

/** Prints one line of a command's result. Whatever the parts hold, they cannot control the terminal. */
export function say(...parts: Text[]): void {
  writeLine(process.stdout, parts);
}

/** Like {@link say}, for what is no part of the result and so must stay out of a pipe. */
export function warn(...parts: Text[]): void {
  writeLine(process.stderr, parts);
}

/** A value as one inert line of JSON. */
export function jsonLine(value: unknown): string {
  return `${printable(JSON.stringify(value))}\n`;
}

/** Prints a result as a line of JSON under `--json`, and otherwise for a person. */
export function report({ json }: JsonFlag, result: unknown, forPeople: () => void): void {
  if (json) process.stdout.write(jsonLine(result));
  else forPeople();
}

/** Prints text of several lines, indented so that it cannot pass for the command's own words. */
export function sayBlock(text: string): void {
  for (const line of text.trimEnd().split(/\r?\n/)) say(`  ${line.replaceAll('\t', '  ')}`);
}
