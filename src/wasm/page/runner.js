/* Runs the core in a worker, one request at a time. The worker holds none of the player's work, so whatever goes wrong
 * with it, another can take its place. */
import { refusal } from '../../web/core.js';
import { banner, dismissRemark, remark } from '../../web/messages.js';
import { cargo } from './packed.js';

/** @typedef {import('./types.js').Reply} Reply */

const SLOW_MS = 10000; // after which the player is offered a way to stop it
const MOST_IDLE_BYTES = 256 << 20; // a worker never gives memory back, so one that has grown is replaced
const STOPPED = 'you stopped it';

const script = cargo('worker.js').then(blob => URL.createObjectURL(new Blob([blob], { type: 'text/javascript' })));
const wasm = cargo('core.wasm');

/** @type {Promise<Blob[]>} */
let fonts;
/** @type {Worker | null} */
let worker = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

function retire() {
    if (worker) worker.terminate();
    worker = null;
}

/**
 * @param {Worker} to
 * @param {import('./types.js').Setup | string} message
 * @returns {Promise<Reply>}
 */
function post(to, message) {
    let timer = 0;
    let offered = false;
    return new Promise(resolve => {
        to.onmessage = ({ data }) => resolve(data);
        to.onerror = error => resolve({ failure: String(error.message) });
        to.postMessage(message);
        timer = window.setInterval(() => {
            offered = true;
            remark('This is taking a long time.', { action: ['Stop', () => resolve({ failure: STOPPED })] });
        }, SLOW_MS);
    }).finally(() => {
        clearInterval(timer);
        if (offered) dismissRemark();
    });
}

/**
 * Takes the text from a reply, or throws a Refusal.
 * @param {Reply} reply
 */
function heed(reply) {
    if ('failure' in reply || reply.memory > MOST_IDLE_BYTES) retire();
    if ('text' in reply) return reply.text;
    if (reply.failure === STOPPED) throw refusal(STOPPED);
    const full = /\bOOM\b|out of memory|alloc|string length/i.test(reply.failure);
    banner(
        'failed',
        `sandtable ${full ? 'ran out of memory' : 'met a fault'}, and has started again. Your work is safe.`,
        ['Dismiss', () => banner('failed', null)],
    );
    throw full
        ? refusal('it needs more memory than this browser gives a page', 'try fewer tables, or a smaller picture')
        : refusal(`the program failed, with \`${reply.failure}\``);
}

/** @param {Blob[]} files  fonts */
async function start(files) {
    retire();
    const [module, ...rest] = await Promise.all([await wasm, ...files].map(blob => blob.arrayBuffer()));
    const started = (worker = new Worker(await script));
    return { started, lastFont: heed(await post(started, { wasm: module, fonts: rest, locale: navigator.language })) };
}

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inLine(task) {
    const done = queue.then(task);
    queue = done.catch(() => {});
    return done;
}

/** @param {{do: string}} request */
export function run(request) {
    const attempt = async () => {
        const to = worker || (await start(await fonts)).started;
        return JSON.parse(heed(await post(to, JSON.stringify(request))));
    };
    // The player can try anything else again, but has no button for the map.
    const again = (/** @type {Error} */ error) =>
        request.do === 'view' && error.message !== STOPPED ? attempt() : Promise.reject(error);
    return inLine(() => attempt().catch(again));
}

/** @param {Promise<Blob[]>} files  for every request from now on */
export function useFonts(files) {
    inLine(async () => {
        fonts = files;
        retire();
    });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}  '' if it is no font to print with
 */
export const fontName = file => inLine(async () => (await start([file]).finally(retire)).lastFont);
