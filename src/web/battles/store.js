/* The battles that this browser keeps, in IndexedDB.
 *
 * Nothing is ever written over. Each version of a battle has a key of its own, and takes the place of the version that
 * it was made from. So a page that is closing can write with no look first, and if two tabs change one version at once,
 * the list has both results. What the browser will not take stays in memory, until it does. */
import { Signal, pause } from '../signal.js';
import { freshId, presentStep } from './record.js';

/** @typedef {import('./record.js').Stored} Stored */

/**
 * What the list needs of a battle, which is small enough to read for them all.
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} id
 * @property {string} title
 * @property {number} changed
 * @property {string} folder
 * @property {import('../work.js').Home} home  without the text that was saved
 * @property {string[]} paths  of its files
 * @property {number} length  of its text, by which to find one that may be the same
 */

/** @typedef {{from: string[], to: string}} News  the keys that are gone, and the one in their place or '' */

const SHELVES = ['entries', 'battles', 'pictures'];
const OPENING_MS = 5000; // some browsers never answer
const LATE = new Error('the database has not opened');

/** Why the browser does not have all the work. */
export const trouble = new Signal(/** @type {'' | 'refused' | 'full'} */ (''));
/** The last change, in any tab. */
export const news = new Signal(/** @type {News} */ ({ from: [], to: '' }));

/** @type {Map<string, {entry: Entry, stored: Stored, from: string[], failed: boolean}>} */
const unwritten = new Map();
const tabs = new BroadcastChannel('sandtable battles');
/** @type {{opened: Promise<IDBDatabase>, late: Promise<never>} | null} */
let connection = null;
/** How many reads have failed, by which a backup knows that it is not whole. */
export let failedReads = 0;

/** @param {unknown} error */
const isFull = error => error instanceof DOMException && error.name === 'QuotaExceededError';

function connect() {
    /** @type {Promise<IDBDatabase>} */
    const opened = new Promise((resolve, reject) => {
        const opening = indexedDB.open('sandtable battles', 1);
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = () => SHELVES.forEach(name => opening.result.createObjectStore(name));
        opening.onsuccess = () => {
            opening.result.onversionchange = () => opening.result.close();
            resolve(opening.result);
        };
    });
    return { opened, late: pause(OPENING_MS).then(() => Promise.reject(LATE)) };
}

/**
 * Safari may lose the connection at any time, so whatever fails is tried once more, on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(transaction: IDBTransaction) => Promise<T>} use
 * @returns {Promise<T>}
 */
function transact(mode, use) {
    const attempt = async () => {
        connection = connection || connect();
        return use((await Promise.race([connection.opened, connection.late])).transaction(SHELVES, mode));
    };
    return attempt().catch(error => {
        if (error === LATE || isFull(error)) throw error;
        connection = null;
        return attempt();
    });
}

/**
 * @param {string} shelf
 * @param {string} [key]  or none, for all that is there
 * @returns {Promise<any>}
 */
const read = (shelf, key) =>
    transact('readonly', transaction => {
        const values = transaction.objectStore(shelf);
        const request = key === undefined ? values.getAll() : values.get(key);
        return new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
        });
    });

/** @param {(...shelves: IDBObjectStore[]) => unknown} edit  which is made whole, or not at all */
const change = edit =>
    transact('readwrite', transaction => {
        try {
            edit(...SHELVES.map(name => transaction.objectStore(name)));
        } catch (error) {
            transaction.abort();
            throw error;
        }
        if (transaction.commit) transaction.commit(); // or it would wait to hear from a page that may be gone
        return new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
    });

/** @param {unknown} error */
const noteTrouble = error => trouble.set(isFull(error) ? 'full' : 'refused');

/** @param {unknown} error */
function noteFailedRead(error) {
    failedReads++;
    noteTrouble(error);
}

/** @returns {Promise<Entry[]>}  the last that was changed first */
export async function list() {
    const waiting = [...unwritten.values()];
    /** @type {Entry[]} */
    const written = (await read('entries').catch(noteFailedRead)) || [];
    const stale = new Set(waiting.flatMap(({ entry, from }) => [entry.key, ...from]));
    return [...waiting.map(({ entry }) => entry), ...written.filter(({ key }) => !stale.has(key))].sort(
        (a, b) => b.changed - a.changed,
    );
}

/**
 * @param {string} key
 * @returns {Promise<Stored | undefined>}  none if another version has taken its place
 */
export async function load(key) {
    const waiting = unwritten.get(key);
    return waiting ? waiting.stored : read('battles', key).catch(noteFailedRead);
}

/** @param {string} key */
async function write(key) {
    const waiting = unwritten.get(key);
    if (!waiting) return false;
    waiting.failed = false;
    try {
        await change((entries, battles, pictures) => {
            waiting.from.forEach(old => [entries, battles, pictures].forEach(shelf => shelf.delete(old)));
            entries.put(waiting.entry, key);
            battles.put(waiting.stored, key);
        });
    } catch (error) {
        Object.assign(waiting, { failed: true });
        noteTrouble(error);
        return false;
    }
    unwritten.delete(key);
    tabs.postMessage({ from: waiting.from, to: key });
    tryAgain();
    return true;
}

/** For the next that the browser would not take. */
function tryAgain() {
    const failed = [...unwritten.values()].find(waiting => waiting.failed);
    if (failed) write(failed.entry.key);
    else if (!unwritten.size) trouble.set('');
}

/**
 * @param {Stored} stored
 * @param {string} old  the key of the version that it was made from, or ''
 * @returns {{entry: Entry, written: Promise<boolean>}}
 */
export function put(stored, old = '') {
    const key = freshId();
    const { id, title, changed, folder, home } = stored;
    const { text, files } = presentStep(stored);
    const entry = {
        key,
        id,
        title,
        changed,
        folder,
        home: { ...home, saved: '' },
        paths: Object.keys(files),
        length: text.length,
    };
    const from = old ? [old, ...(unwritten.get(old) || { from: [] }).from] : [];
    unwritten.delete(old);
    unwritten.set(key, { entry, stored, from, failed: false });
    const written = write(key);
    queueMicrotask(() => news.set({ from, to: key })); // once the caller knows the key
    return { entry, written };
}

/** @param {string} key */
export async function remove(key) {
    const from = [key, ...(unwritten.get(key) || { from: [] }).from];
    unwritten.delete(key);
    await change((...shelves) => from.forEach(old => shelves.forEach(shelf => shelf.delete(old)))).then(
        tryAgain,
        noteTrouble,
    );
    tabs.postMessage({ from, to: '' });
    news.set({ from, to: '' });
}

/** Whether to close the page would lose work. */
export const isAtRisk = () =>
    [...unwritten.values()].some(({ failed, stored }) => failed && presentStep(stored).text !== stored.home.saved);

/** @param {string} key */
export const isWritten = key => key !== '' && !unwritten.has(key);

/** @typedef {{title: string, address: string}} Picture  the address is '' for a text with a mistake */

/** @type {(key: string) => Promise<Picture | undefined>} */
export const loadPicture = key => read('pictures', key).catch(() => undefined);

/**
 * It can be drawn again, so it is no matter if the browser will not have it.
 * @type {(key: string, picture: Picture) => Promise<unknown>}
 */
export const putPicture = (key, picture) => change((_, __, pictures) => pictures.put(picture, key)).catch(() => {});

tabs.addEventListener('message', ({ data }) => news.set(data));
