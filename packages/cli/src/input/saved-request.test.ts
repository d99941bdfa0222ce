import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatSavedRequest, parseSavedRequest } from './saved-request.ts';

const parse = (text: string) => {
  const { body, ...rest } = parseSavedRequest(Buffer.from(text), 'request.http');
  return { ...rest, body: body.toString() };
};

it.each([
  ['CRLF', 'POST /a HTTP/1.1\r\nX-Sig: 1\r\n\r\n{"é":1}'],
  ['LF, a byte order mark and leading blank lines', '\uFEFF\n\nPOST /a HTTP/2\nx-sig:1 \n\n{"é":1}'],
  ['no request line', 'X-SIG: 1\n\n{"é":1}'],
  ["an editor's final newline", 'X-Sig: 1\nContent-Length: 8\n\n{"é":1}\r\n'],
  ['chunks', 'X-Sig: 1\r\nTransfer-Encoding: chunked\r\n\r\n4\r\n{"é\r\n4\r\n":1}\r\n0\r\n\r\n'],
  ['chunks that were already joined', 'X-Sig: 1\nTransfer-Encoding: chunked\n\n{"é":1}'],
])('reads a request with %s', (_, text) => {
  expect(parse(text)).toMatchObject({ headers: { 'x-sig': '1' }, body: '{"é":1}' });
});

it('never drops content that runs past Content-Length', () => {
  expect(parse('Content-Length: 2\n\n{ "a": 1 }').body).toBe('{ "a": 1 }');
});

it('does not cut a line end in two, which would hide that it was changed', () => {
  expect(parse('Content-Length: 3\r\n\r\n{}\r\n').body).toBe('{}\r\n');
});

it('joins a repeated header', () => {
  expect(parse('A: 1\na: 2\n\n').headers).toEqual({ a: '1, 2' });
});

it('names the line that is no header, and recognises a bare body', () => {
  expect(() => parse('\nPOST / HTTP/1.1\nA: 1\n{"a":1}')).toThrow('Line 4 of request.http is not a header');
  expect(() => parse('{"a":1}')).toThrow('--headers-file');
});

it('keeps any bytes through saving and reading', async () => {
  const roundTrip = fc.property(fc.uint8Array(), (bytes) => {
    const body = Buffer.from(bytes);
    const file = formatSavedRequest({ headers: { 'transfer-encoding': 'chunked' }, body });
    expect(parseSavedRequest(file, 'file').body).toEqual(body);
  });
  await fc.assert(roundTrip, { seed: 1 });
});
