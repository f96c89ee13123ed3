/* What passes to and from the worker, and what Debian 12's TypeScript has not heard of. For the type checker alone. */

/**
 * A worker's first message, which it answers with the name of the last font: '' if that is no font. Any later message
 * is a request in JSON.
 * @typedef {{wasm: ArrayBuffer, fonts: ArrayBuffer[], locale: string}} Setup
 */

/** @typedef {{text: string, memory: number} | {failure: string}} Reply  `memory` is in bytes */

/** @typedef {new (format: 'gzip') => TransformStream<Uint8Array, Uint8Array>} Codec */
/** @typedef {Window & typeof globalThis & {CompressionStream: Codec, DecompressionStream: Codec}} Browser */

export {};
