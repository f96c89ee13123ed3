/* The document: the scenario's text, with every earlier version for undo, and the core's view of it.
 *
 * Gestures wait their turn, so each is made on the text that the one before gave. Typing does not wait, and an answer
 * about any text but the present one is thrown away. */
import { Refusal, ask } from './core.js';
import { complain, dismissRemark, remark } from './messages.js';
import { Signal, pause } from './signal.js';

/** @typedef {import('./types.js').Gesture} Gesture */
/** @typedef {import('./types.js').Piece} Piece */
/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./types.js').Table} Table */
/** @typedef {import('./types.js').View} View */

/**
 * The file that some steps belong to. They share it, and saving changes it for them all.
 * @typedef {object} Home
 * @property {string} name  '' until it has one
 * @property {boolean} linked  it is the file of that name in the editor's folder
 * @property {string} stamp  of that file, when it was last seen
 * @property {string} saved  the text that needs no saving
 * @property {import('./types.js').Enclosures} [files]  that were opened with it, where there is no folder
 */

/** @typedef {{text: string, home: Home}} Step */
/** @typedef {{steps: Step[], at: number}} History */

const MOST_STEPS = 2000;
const TYPING_PAUSE_MS = 1000; // after which more typing is another step
const TYPING_WAIT_MS = 250; // before the map follows it

/** @type {Signal<History>} */
export const history = new Signal(/** @type {History} */ ({ steps: [], at: -1 }));
export const view = new Signal(/** @type {View | null} */ (null));
/** The last table that was sound. */
export const table = new Signal(/** @type {Table | null} */ (null));
export const selection = new Signal(/** @type {Piece | null} */ (null));
export const busy = new Signal(false);

/** The map says here how much room it has. */
export const screen = { room: () => /** @type {Point} */ ([260, 180]) };

/** @type {WeakMap<Piece, Piece>} */
const successors = new WeakMap();
let queue = Promise.resolve();
let waiting = 0;
let travels = 0;
let undoOffered = false;
let typedAt = -Infinity;

export const current = () => history.value.steps[history.value.at];
export const canUndo = () => history.value.at > 0;
export const canRedo = () => history.value.at < history.value.steps.length - 1;

/**
 * @param {string} text
 * @param {Home} home
 */
function record(text, home, replacing = false) {
    const { steps, at } = history.value;
    typedAt = -Infinity;
    if (at >= 0 && text === current().text && home === current().home) return;
    if (undoOffered) dismissRemark(); // its Undo would now undo something else
    undoOffered = false;
    const kept = [...steps.slice(0, replacing ? at : at + 1), { text, home }].slice(-MOST_STEPS);
    history.set({ steps: kept, at: kept.length - 1 });
}

/**
 * A piece on the present table, for one on any earlier table.
 * @param {Piece | null} piece
 */
export function latest(piece) {
    while (piece && table.value && !table.value.pieces.includes(piece)) piece = successors.get(piece) || null;
    return piece;
}

/**
 * Numbers change as pieces come and go, so a piece is known again by its kind and place; and if two share those, as
 * roads do where they cross, by its angle and size.
 * @param {Table} before
 * @param {Table} after
 */
function matchPieces(before, after) {
    for (const old of before.pieces) {
        const unlike = (/** @type {Piece} */ { angle, extent }) =>
            extent.reduce((sum, side, i) => sum + Math.abs(side - old.extent[i]), Math.abs(angle - old.angle));
        const [same] = after.pieces
            .filter(
                ({ sort, kind, at }) =>
                    sort === old.sort && kind === old.kind && Math.hypot(at[0] - old.at[0], at[1] - old.at[1]) < 2,
            )
            .sort((a, b) => unlike(a) - unlike(b));
        if (same) successors.set(old, same);
    }
}

/**
 * @param {View} answer
 * @param {Piece | null} touched
 */
function show(answer, touched = null) {
    const next = answer.table;
    if (answer.text !== current().text) return;
    if (next) {
        const result = answer.selected === undefined ? undefined : next.pieces[answer.selected];
        if (table.value) matchPieces(table.value, next);
        if (touched && result) successors.set(touched, result);
        table.set(next);
        selection.set(result && !touched ? result : latest(selection.value));
    }
    view.set(answer);
}

/** @param {boolean} anyway  even if the text is the one that is shown */
export async function catchUp(anyway = false) {
    const { text } = current();
    if (!anyway && view.value && view.value.text === text) return;
    try {
        show(await ask('view', { text, room: screen.room() }));
    } catch (error) {
        // The old map must not pass for this text's.
        if (error instanceof Refusal)
            show({ text, diagnostics: error.diagnostics, lettering: [], named: '', lacking: [], table: null });
        throw error;
    }
}

/**
 * Runs after all that was asked before it.
 * @param {() => Promise<void> | void} task
 */
export function inTurn(task) {
    waiting++;
    busy.set(true);
    const done = queue
        .then(task)
        .catch(complain)
        .finally(() => busy.set(--waiting > 0));
    queue = done.catch(() => {});
    return done;
}

/** Draws the map again, as when its room or a file that the scenario names has changed. */
export const refresh = () => inTurn(() => catchUp(true));

/**
 * @param {Gesture | ((piece: Piece) => Gesture)} gesture  a function is asked when its turn comes
 * @param {Piece | null} piece
 */
export function act(gesture, piece = null) {
    return inTurn(async () => {
        await catchUp();
        const { text, home } = current();
        const touched = latest(piece);
        const made = typeof gesture === 'function' ? touched && gesture(touched) : gesture;
        if (!made || (piece && !touched)) return;
        const index = touched && table.value ? table.value.pieces.indexOf(touched) : undefined;
        const answer = await ask('change', { text, room: screen.room(), gesture: { ...made, piece: index } });
        if (current().text !== text) return;
        record(answer.text, home);
        show(answer, made.is === 'duplicate' ? null : touched);
        undoOffered = Boolean(answer.remark);
        if (answer.remark) remark(answer.remark, { action: ['Undo', () => travel(-1)] });
    });
}

/**
 * @param {string} key
 * @param {string} value
 */
export const setting = (key, value) => act({ is: 'set', key, value });

/**
 * Another text, as one step.
 * @param {string} text
 * @param {Home} [home]
 */
export function replace(text, home) {
    return inTurn(() => {
        record(text, home || current().home);
        selection.set(null);
        return catchUp();
    });
}

/** @param {History} kept */
export function restore(kept) {
    history.set(kept);
    return inTurn(() => catchUp());
}

/** @param {string} text */
export function type(text) {
    record(text, current().home, performance.now() - typedAt < TYPING_PAUSE_MS);
    typedAt = performance.now();
    inTurn(async () => {
        const wait = typedAt + TYPING_WAIT_MS - performance.now();
        if (current().text === text && wait > 0) await pause(wait);
        if (current().text === text) await catchUp();
    });
}

/** @param {number} by  −1 to undo, and 1 to redo */
export function travel(by) {
    inTurn(() => {
        const { steps, at } = history.value;
        typedAt = -Infinity;
        if (undoOffered) dismissRemark();
        if (steps[at + by]) history.set({ steps, at: at + by });
    });
    const mine = ++travels;
    return inTurn(() => (mine === travels ? catchUp() : undefined)); // of a run of undos, only the last is drawn
}

/** After a change to a Home. */
export const touchHistory = () => history.set({ ...history.value });
