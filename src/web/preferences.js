/* What belongs to the player, and not to any one battle. Every tab has the same, and a backup takes them along. */
import { Signal } from './signal.js';

const PREFIX = 'sandtable ';

/** @type {Map<string, Signal<any>>} */
export const preferences = new Map();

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
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {Signal<T>}  which the browser keeps whenever it is set
 */
export function preference(name, usual) {
    const kept = () => (recall(name) === null ? usual : recall(name));
    const signal = new Signal(kept());
    signal.follow(value => {
        try {
            if (JSON.stringify(value) !== JSON.stringify(kept())) localStorage.setItem(PREFIX + name, JSON.stringify(value));
        } catch (error) {
            // It lasts until the page is closed.
        }
    });
    window.addEventListener('storage', event => event.key === PREFIX + name && signal.set(kept()));
    preferences.set(name, signal);
    return signal;
}
