import { asBytes } from '../src/base/bytes.ts';
import { RequestReader, type RequestLimits } from '../src/protocol/request-reader.ts';

const MB = 1024 * 1024;
const REQUEST_LIMITS: RequestLimits = { words: 10_000_000, wordBytes: 256 * MB, requestBytes: 384 * MB };

export function newRequestReader(): RequestReader {
  return new RequestReader(REQUEST_LIMITS, (bytes, start, end) => {
    const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return asBytes(buffer.toString('latin1', start, end));
  });
}
