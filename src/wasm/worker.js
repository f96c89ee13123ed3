/* The worker in which the core runs. It answers each message with one of its own: page/types.js has both.
 * In the page it follows Emscripten's script, which defines `loadCore`. */

/**
 * @typedef {object} Core  with host.h's functions. A string is an address in its memory
 * @property {(fontFiles: number, locale: number) => number} _host_start
 * @property {(editor: number, request: number) => number} _host_answer
 * @property {(file: number) => number} _host_font_name
 * @property {(address: number) => void} _free
 * @property {(more: 0) => number} _sbrk  the most memory that it has needed, in bytes
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(address: number) => string} UTF8ToString
 * @property {{writeFile: (path: string, bytes: Uint8Array, how: {canOwn: boolean}) => void}} FS
 */

/** @type {Core} */
let core;
let editor = 0;
let aborted = ''; // why: the error that follows says only "unreachable"

/** @param {number} address  of a string from the core, or 0 for '' */
function take(address) {
    const text = core.UTF8ToString(address);
    core._free(address);
    return text;
}

/** @param {import('./page/types.js').Setup} setup */
async function start({ wasm, fonts, locale }) {
    const onAbort = (/** @type {unknown} */ reason) => (aborted = String(reason));
    core = await /** @type {any} */ (self).loadCore({ wasmBinary: wasm, locateFile: () => '', onAbort });
    const paths = fonts.map((_, i) => `/font-${i}`);
    paths.forEach((path, i) => core.FS.writeFile(path, new Uint8Array(fonts[i]), { canOwn: true }));
    editor = core._host_start(core.stringToNewUTF8(paths.join('\n')), core.stringToNewUTF8(locale));
    return take(core._host_font_name(core.stringToNewUTF8(paths[paths.length - 1])));
}

/** @param {MessageEvent<import('./page/types.js').Setup | string>} message */
self.onmessage = async ({ data }) => {
    try {
        const text =
            typeof data === 'string' ? take(core._host_answer(editor, core.stringToNewUTF8(data))) : await start(data);
        self.postMessage({ text, memory: core._sbrk(0) });
    } catch (error) {
        self.postMessage({ failure: aborted || String(error) });
    }
};
