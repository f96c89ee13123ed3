/* The pieces that the player owns, which go with them from battle to battle. Every request brings them, and the core
 * says what a gesture changed: src/editor/belongings.h. */
import { luggage } from './core.js';
import { preference } from './preferences.js';
import * as work from './work.js';

/** @typedef {{id: string}} Owned  and more, which only the core reads */
/** @typedef {[Owned | null, Owned | null]} Swap  one piece, before and after */
/** @typedef {{step: string, swaps: Swap[]}} Change */

const MOST_CHANGES = 100;

const pieces = preference('pieces', /** @type {Owned[]} */ ([]));
/** For Undo and Redo, which outlast the page. The latest is first. */
const changes = preference('changes to pieces', /** @type {Change[]} */ ([]));

luggage.owned = () => pieces.value;

/** @param {string} text */
function digest(text) {
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
    return hash.toString(36);
}

/** @type {(from: string, to: string) => string} */
const nameStep = (from, to) => `${digest(from)} ${digest(to)}`;

/** @type {(list: Owned[], swap: Swap) => number} */
const placeOf = (list, swap) => list.findIndex(piece => swap.some(side => side && side.id === piece.id));

/** @type {(swap: Swap) => boolean} */
const applies = swap => JSON.stringify(pieces.value[placeOf(pieces.value, swap)] || null) === JSON.stringify(swap[0]);

/** @param {Swap[]} swaps */
function apply(swaps) {
    const list = [...pieces.value];
    for (const swap of swaps) {
        const place = placeOf(list, swap);
        list.splice(place < 0 ? list.length : place, 1, ...(swap[1] ? [swap[1]] : []));
    }
    pieces.set(list);
}

/**
 * A piece that has since been changed in another battle stays as it is.
 * @param {string} step
 * @param {boolean} back
 */
function retrace(step, back) {
    const swaps = changes.value
        .filter(change => change.step === step)
        .map(change => change.swaps.map(swap => /** @type {Swap} */ (back ? [swap[1], swap[0]] : swap)).filter(applies))
        .find(live => live.length);
    if (swaps) apply(swaps);
}

/** A change to a piece that this battle has no copy of leaves its text as it was, and is still a step to undo. */
function addStep() {
    const { steps, at } = work.history.value;
    work.history.set({ steps: [...steps.slice(0, at + 1), { ...steps[at] }], at: at + 1 });
}

export function startOwned() {
    let text = ''; // of the last view
    let answering = false;
    work.view.follow(view => {
        const swaps = view && /** @type {{owned?: Swap[]}} */ (view).owned;
        if (view && swaps) {
            if (view.text === text) addStep();
            changes.set([{ step: nameStep(text, view.text), swaps }, ...changes.value].slice(0, MOST_CHANGES));
            answering = true;
            apply(swaps);
            answering = false;
        }
        text = view ? view.text : '';
    });
    pieces.follow(() => !answering && work.view.value && work.refresh());

    let last = work.history.value;
    work.history.follow(({ steps, at }) => {
        const [from, to] = [Math.min(at, last.at), Math.max(at, last.at)];
        if (steps === last.steps && from !== to) retrace(nameStep(steps[from].text, steps[to].text), at === from);
        last = work.history.value;
    });
}
