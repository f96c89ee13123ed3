/* What belongs to the player, and not to any one battle. Every tab has the same, and a backup takes them along. */
import { Signal } from './signal.js';

const PREFIX = 'sandtable ';

/** @type {Map<string, Signal<any>>} */
const preferences = new Map();

/**
 * @param {string} name
 * @returns {any}  null if there is none, or the browser keeps nothing
 */
export function recall(name) {
    try {
        return JSON.parse(localStorage.getItem(PREFIX + name) || 'null');
    } catch (error) {
        return null;
    }
}

/**
 * If the browser will not keep it, it lasts until the page is closed: battles/storage.js says so.
 * @param {string} name
 * @param {unknown} value  null removes it
 */
export function keep(name, value) {
    try {
        if (value === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch (error) {
        // As above.
    }
}

/** The names of all that is kept. */
export function keptNames() {
    try {
        return Object.keys(localStorage).flatMap(key => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    } catch (error) {
        return [];
    }
}

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {Signal<T>}  which the browser keeps whenever it is set
 */
export function preference(name, usual) {
    const kept = () => (recall(name) === null ? usual : recall(name));
    const signal = new Signal(kept());
    signal.follow(value => JSON.stringify(value) === JSON.stringify(kept()) || keep(name, value));
    window.addEventListener('storage', event => event.key === PREFIX + name && signal.set(kept()));
    preferences.set(name, signal);
    return signal;
}

export const allPreferences = () => Object.fromEntries([...preferences].map(([name, { value }]) => [name, value]));

/**
 * Lists are joined by the `id` of each item, and anything else is taken only if the player has not chosen here.
 * @param {Record<string, unknown>} others  from another browser
 */
export function takePreferences(others) {
    for (const [name, signal] of preferences) {
        const [ours, theirs] = [signal.value, others[name]];
        const isNew = (/** @type {any} */ item) =>
            item && item.id && !ours.some((/** @type {any} */ own) => own.id === item.id);
        if (Array.isArray(ours) && Array.isArray(theirs)) signal.set([...ours, ...theirs.filter(isNew)]);
        else if (recall(name) === null && theirs !== null && typeof theirs === typeof ours && !Array.isArray(ours))
            signal.set(theirs);
    }
}
