/* The pieces that the player owns, which go with them from battle to battle. Every request brings them, and the core
 * says what a gesture changed: src/editor/belongings.h. */
import { luggage } from './core.js';
import { preference } from './preferences.js';
import * as work from './work.js';

/** @typedef {import('./types.js').Owned} Owned */
/** @typedef {import('./types.js').Swap} Swap */

const pieces = preference('pieces', /** @type {Owned[]} */ ([]));

luggage.owned = () => pieces.value;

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

export function startOwned() {
    let answering = false;
    work.view.follow(view => {
        answering = true;
        if (view && view.owned) apply(view.owned);
        answering = false;
    });
    pieces.follow(() => !answering && work.view.value && work.refresh());

    // Undo and Redo take the list with them; but a piece that has since been changed in another battle stays as it is.
    work.travelled.follow(travel => {
        if (!travel || !travel.step.swaps) return;
        const swaps = travel.step.swaps.map(([a, b]) => /** @type {Swap} */ (travel.isUndone ? [b, a] : [a, b]));
        if (swaps.some(applies)) apply(swaps.filter(applies));
    });
}
