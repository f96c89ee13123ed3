/* Finds the version of a battle to open: in the list, or for a text that is new to it. */
import { host } from '../core.js';
import { recall } from '../preferences.js';
import { isSameStep, newBattle, presentStep } from './record.js';
import * as store from './store.js';

/** @typedef {import('./record.js').Stored} Stored */

/**
 * @typedef {object} Version
 * @property {Stored} stored
 * @property {string} key  '' if it is not in the list
 * @property {() => void} [greet]  says something of it, once it is open
 */

/**
 * A table to look at, which goes in the list once the player works on it.
 * @param {string} text
 * @param {import('../work.js').Home} [home]
 * @returns {Version}
 */
export const looked = (text, home) => ({
    stored: newBattle({ text, files: {} }, { folder: host.folder, ...(home && { home }) }),
    key: '',
});

/**
 * @param {Stored} stored
 * @param {string} [old]  the key of the version that it takes the place of
 * @returns {Version}
 */
export const listed = (stored, old) => ({ stored, key: store.put(stored, old).entry.key });

/**
 * @param {store.Entry[]} entries
 * @param {(stored: Stored) => boolean} does
 * @returns {Promise<Version | undefined>}
 */
async function firstOf(entries, does = () => true) {
    for (const { key } of entries) {
        const stored = await store.load(key);
        if (stored && does(stored)) return { stored, key };
    }
    return undefined;
}

/**
 * The last that was changed, of those that pass both tests.
 * @param {(entry: store.Entry) => boolean} might
 * @param {(stored: Stored) => boolean} [does]
 */
export const findBattle = async (might, does) => firstOf((await store.list()).filter(might), does);

/**
 * That version; or if it has changed since the list was read, the latest.
 * @param {{id: string, key: string}} entry
 */
export const findVersion = async ({ id, key: its }) =>
    (await findBattle(other => other.key === its)) || findBattle(other => other.id === id);

/**
 * A file or link is one more battle, unless the list has the very same.
 * @param {Stored} stored
 */
export async function listedOnce(stored) {
    const step = presentStep(stored);
    // What the player saved from here needs no files with it, as its battle still has those.
    const isOwn = (/** @type {Stored} */ other) =>
        !other.home.stamp &&
        other.home.name !== '' &&
        other.home.saved === step.text &&
        !Object.keys(step.files).length;
    const same = await findBattle(
        ({ length }) => length === step.text.length,
        other => isSameStep(presentStep(other), step) || (isOwn(other) && presentStep(other).text === step.text),
    );
    if (!same) return listed(stored);
    const { name, folder } = same.stored.home;
    const takesName = stored.home.name !== '' && stored.home.name !== name && folder === '';
    return takesName ? listed({ ...same.stored, home: stored.home }, same.key) : same;
}

/** The last that was opened in any tab; or failing that, changed. */
export async function lastBattle() {
    const entries = await store.list();
    return firstOf([...entries.filter(({ id }) => id === recall('last battle')), ...entries]);
}
