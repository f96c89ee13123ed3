/* Bytes as text: gzipped, and in base 64. So the page holds its parts, since on file:// it may fetch nothing. */
import { fromBase64, part, toBase64 } from '../../web/dom.js';

const browser = /** @type {import('./types.js').Browser} */ (window);

/** @type {(blob: Blob, Codec: import('./types.js').Codec) => ReadableStream<Uint8Array>} */
const through = (blob, Codec) => blob.stream().pipeThrough(new Codec('gzip'));

/** @param {string} text */
export async function pack(text) {
    return toBase64(await new Response(through(new Blob([text]), browser.CompressionStream)).blob());
}

/**
 * Throws if it is damaged.
 * @param {string} packed
 * @param {number} mostBytes  It stops soon after that many.
 */
export async function unpack(packed, mostBytes = Infinity) {
    const reader = through(new Blob([fromBase64(packed)]), browser.DecompressionStream).getReader();
    const chunks = [];
    for (let size = 0; size <= mostBytes;) {
        const { value } = await reader.read();
        if (!value) break;
        chunks.push(value);
        size += value.length;
    }
    return new Blob(chunks);
}

/** @param {string} name  of a file that recipe/bundle.py put in the page */
export const cargo = name => unpack(part(`cargo-${name}`).textContent || '');
