import { type InspectColor, styleText } from 'node:util';
import type { CaseResult, Report } from '../report.ts';

/** Past this many, more cases of one mistake tell the reader nothing new. */
const CASES_SHOWN = 4;

/** One block for each mistake, failures first, and then the verdict. */
export function terminal({ scheme, target, ok, stopped, counts, results }: Report, color: boolean): string {
  const paint = (style: InspectColor, text = ''): string =>
    color ? styleText(style, text, { validateStream: false }) : text;
  const having = (outcome: CaseResult['outcome']): CaseResult[] =>
    results.filter((result) => result.outcome === outcome);
  const lines = [paint('bold', `${scheme} at ${printable(target)}`), ''];

  for (const cases of groupBy([...having('failed'), ...having('advice')], ({ finding }) => finding?.code)) {
    const [{ outcome, finding }] = cases;
    lines.push(
      `${outcome === 'failed' ? paint('red', 'FAIL') : paint('yellow', 'ADVICE')} ${paint('bold', finding?.code)}`,
      `  ${finding?.mistake}`,
      `  Fix: ${finding?.fix}`,
    );
    for (const { id, description, detail } of cases.slice(0, CASES_SHOWN)) {
      lines.push(paint('dim', `  - ${id}: ${description} ${printable(detail)}`));
    }
    if (cases.length > CASES_SHOWN)
      lines.push(paint('dim', `  - and ${cases.length - CASES_SHOWN} more, which --format json lists`));
    lines.push('');
  }
  if (stopped) lines.push(stopped, '');
  else {
    for (const cases of groupBy(having('skipped'), ({ detail }) => detail)) {
      lines.push(paint('dim', `Skipped ${cases.length}: ${printable(cases[0].detail)}`), '');
    }
  }
  const tally = `${counts.passed} passed, ${counts.failed} failed, ${counts.advice} with advice, ${counts.skipped} skipped`;
  return [...lines, `${ok ? paint('green', 'PASSED') : paint('red', 'FAILED')} ${tally}`].join('\n');
}

/** A program's output must not drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}

function groupBy<T>(items: T[], keyOf: (item: T) => unknown): Iterable<[T, ...T[]]> {
  return Map.groupBy(items, keyOf).values() as Iterable<[T, ...T[]]>;
}
