/* Keeps the work in the browser, so that it outlives a reload, a closed tab or a lost server. */
import { host } from './core.js';
import { banner } from './messages.js';
import * as work from './work.js';

/** @typedef {{run: string, homes: work.Home[], steps: [string, number][], at: number}} Kept */

const PREFIX = 'sandtable ';
const MOST_CHARS = 1000000; // of earlier steps: a browser allows a site about five times this
const MOST_STEPS = 40;

/**
 * @param {string} key
 * @returns {any}  null if there is none, or the browser keeps nothing
 */
export function recall(key) {
    try {
        return JSON.parse(localStorage.getItem(PREFIX + key) || 'null');
    } catch (error) {
        return null;
    }
}

/**
 * @param {string} key
 * @param {unknown} value  null removes it
 * @returns {boolean}  false if the browser would not
 */
export function keep(key, value) {
    try {
        if (value === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, JSON.stringify(value));
        return true;
    } catch (error) {
        return false;
    }
}

/**
 * @param {work.History} history
 * @param {number} most  steps each way
 * @returns {Kept}
 */
function pack({ steps, at }, most) {
    const first = Math.max(0, at - most);
    const near = steps.slice(first, at + most + 1);
    const homes = [...new Set(near.map(step => step.home))];
    return {
        run: host.run,
        homes,
        steps: near.map(step => [step.text, homes.indexOf(step.home)]),
        at: at - first,
    };
}

/** @param {Kept} kept */
const unpack = ({ homes, steps, at }) => ({ steps: steps.map(([text, home]) => ({ text, home: homes[home] })), at });

/**
 * @param {string} key
 * @returns {{history: work.History, sameRun: boolean} | null}  `sameRun` if the page was only reloaded
 */
export function recallWork(key) {
    const kept = recall(key);
    return kept && kept.steps && kept.steps[kept.at] ? { history: unpack(kept), sameRun: kept.run === host.run } : null;
}

/** @param {string} start  of their keys */
function keysOf(start) {
    try {
        return Object.keys(localStorage).flatMap(key =>
            key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [],
        );
    } catch (error) {
        return [];
    }
}

/** @param {string} key */
function unsavedStep(key) {
    const kept = recallWork(key);
    const step = kept && kept.history.steps[kept.history.at];
    return step && step.text !== step.home.saved ? step : null;
}

/**
 * Other places' work is let go once it is saved, or the browser would run out of room.
 * @param {string} own  place
 * @param {string} start  of the others' names
 */
export function forgetSaved(own, start) {
    for (const key of keysOf(`work ${start}`)) if (key !== `work ${own}` && !unsavedStep(key)) keep(key, null);
}

/**
 * Empties some places, and gives whatever was unsaved there.
 * @param {string} start  of their names
 * @returns {work.Step[]}
 */
export function takeUnsaved(start) {
    const [works, lefts] = [keysOf(`work ${start}`), keysOf(`left ${start}`)];
    const steps = [...lefts.flatMap(recall), ...works.flatMap(key => unsavedStep(key) || [])];
    [...works, ...lefts].forEach(key => keep(key, null));
    return steps;
}

/**
 * @param {string} key
 * @param {() => void} action  for when another tab has changed it
 */
export function followTabs(key, action) {
    window.addEventListener('storage', event => event.key === PREFIX + key && action());
}

/**
 * Two tabs on one file share their work, or one would write over the other's.
 * @param {string} key
 */
export function keepWork(key) {
    /** @type {work.History | null} */
    let borrowed = null;
    let timer = 0;
    const write = () => {
        clearTimeout(timer);
        const history = work.history.value;
        if (history === borrowed || history.at < 0) return;
        const most = Math.min(MOST_STEPS, Math.floor(MOST_CHARS / 2 / (work.current().text.length + 1)));
        const kept = keep(key, pack(history, most)) || keep(key, pack(history, 0));
        banner('store', kept ? null : 'This browser cannot keep your work, so save it before you close the page.');
        borrowed = history;
    };
    work.history.follow(() => {
        clearTimeout(timer);
        timer = window.setTimeout(write, 200); // once the map is drawn
    });
    window.addEventListener('pagehide', write);
    document.addEventListener('visibilitychange', write);
    followTabs(key, () => {
        const other = recallWork(key);
        borrowed = other && other.history;
        if (borrowed) work.restore(borrowed);
    });
}
