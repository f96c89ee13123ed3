/* The open battle: its text, with every earlier version for undo, and the core's view of it.
 *
 * Gestures wait their turn, so each is made on the text that the one before gave. Typing does not wait, and an answer
 * about any text but the present one is thrown away. */
import { withKnownPaths } from './art.js';
import { NO_HOME } from './battles/record.js';
import { Lost, Refusal, answered, ask, host, luggage, refusal } from './core.js';
import { complain, dismissRemark, remark } from './messages.js';
import { Signal, pause } from './signal.js';

/** @typedef {import('./types.js').Gesture} Gesture */
/** @typedef {import('./types.js').Piece} Piece */
/** @typedef {import('./types.js').Point} Point */
/** @typedef {import('./types.js').Table} Table */
/** @typedef {import('./types.js').View} View */

/**
 * The file that a battle came from, or was last saved as.
 * @typedef {object} Home
 * @property {string} name  '' until it has one
 * @property {string} folder  of the server's, in which it is the file of that name; or ''
 * @property {string} stamp  of that file, when it was last seen; '' if it never was
 * @property {string} saved  the text that needs no saving
 * @property {boolean} [sent]  it came in a link, and has no file yet
 */

/** @typedef {{is: 'set' | 'type', key: string, value: string, piece: number}} Unsent  with an index, or −1 */

/**
 * All of a battle but its texts.
 * @typedef {object} Battle
 * @property {string} id
 * @property {string} folder  the server's folder that has the files which it names; '' if it brings its own
 * @property {Home} home
 * @property {Unsent} [unsent]  words that were still in their box
 */

/**
 * @typedef {object} Step
 * @property {string} text
 * @property {import('./types.js').Attachments} files
 * @property {import('./panels/trace.js').Tracing | null} [tracing]
 * @property {import('./types.js').Swap[]} [swaps]  what it did to the pieces that the player owns
 * @property {boolean} [printing]  it was a choice under Print, which does not show on the map
 */

/** @typedef {{steps: Step[], at: number}} History */

const MOST_STEPS = 2000;
const TYPING_PAUSE_MS = 1000; // after which more typing is another step
const TYPING_WAIT_MS = 250; // before the map follows it
const PATIENCE_MS = 1000; // with a long job, for whoever cannot wait for the table to be held

export const battle = new Signal(/** @type {Battle} */ ({ id: '', folder: '', home: NO_HOME }));
/** @type {Signal<History>} */
export const history = new Signal(/** @type {History} */ ({ steps: [], at: -1 }));
/** It is null from the opening of a battle until the core has answered. */
export const view = new Signal(/** @type {View | null} */ (null));
/** That of the text; or while the player types a mistake, the last that was sound. */
export const table = new Signal(/** @type {Table | null} */ (null));
export const selection = new Signal(/** @type {Piece | null} */ (null));
export const busy = new Signal(false);
/** The step that was last undone or redone, for whatever it changed outside the battle. */
export const travelled = new Signal(/** @type {{step: Step, isUndone: boolean} | null} */ (null));

/** The map says here how much room it has. */
export const screen = { room: () => /** @type {Point} */ ([260, 180]) };

/** @type {WeakMap<Piece, Piece>} */
const successors = new WeakMap();
/** @type {WeakMap<Step, string>} */
const heldTexts = new WeakMap();
/** @type {Step | null} */
let shown = null;
let queue = Promise.resolve();
let waiting = 0;
let travels = 0;
let openings = 0; // of other battles
let undoOffered = false;
let typedAt = -Infinity;
let typed = false; // whether the present text came of typing

export const current = () => history.value.steps[history.value.at];
const hasNoTable = () => view.value !== null && view.value.text === current().text && !view.value.table;
export const canUndo = () => history.value.at > 0;
export const canRedo = () => history.value.at < history.value.steps.length - 1;

/**
 * Whether a battle is of the server's own folder, where the files that it names are read afresh.
 * @param {{folder: string}} its
 */
export const isAtHome = (its = battle.value) => its.folder !== '' && its.folder === host.folder;

/** Whether its own file is one of the server's. */
export const isLinked = () => host.folder !== '' && battle.value.home.folder === host.folder;

/** @param {Partial<Battle>} changes */
export const amend = changes => battle.set({ ...battle.value, ...changes });

/** @param {Partial<Step>} changes  that make the next step. For another text, the caller has the turn or is typing */
export function record(changes, replacing = false) {
    const { steps, at } = history.value;
    const { text, files, tracing } = current();
    const step = { text, files, tracing, ...changes };
    typedAt = -Infinity;
    typed = false;
    if (step.text === text && step.files === files && step.tracing === tracing && !step.swaps) return;
    if (undoOffered) dismissRemark(); // its Undo would now undo something else
    undoOffered = false;
    const kept = [...steps.slice(0, replacing ? at : at + 1), step].slice(-MOST_STEPS);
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
    shown = answer.failure ? null : current();
    if (next) {
        const result = answer.selected === undefined ? undefined : next.pieces[answer.selected];
        if (table.value) matchPieces(table.value, next);
        if (touched && result) successors.set(touched, result);
        table.set(next);
        selection.set(result && !touched ? result : latest(selection.value));
    } else if (!typed) {
        selection.set(null);
        table.set(null);
    }
    view.set(answer);
}

const picture = () => table.value && table.value.picture;

/** @param {boolean} anyway  even if the text is the one that is shown */
export async function catchUp(anyway = false) {
    const { text, files } = current();
    if (!anyway && shown && shown.text === text && (shown.files === files || isAtHome())) return;
    try {
        show(await withKnownPaths(picture(), known => ask('view', { text, room: screen.room(), known })));
    } catch (error) {
        // The old map must not pass for this text's.
        if (error instanceof Refusal || error instanceof Lost)
            show({ text, diagnostics: [], lettering: [], named: '', lacking: [], table: null, failure: error.message });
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

/**
 * The same, for what the player does to the battle that they can see. Another may be open by the time that its turn
 * comes.
 * @param {() => Promise<void> | void} task
 */
export function inBattle(task) {
    const mine = openings;
    return inTurn(() => {
        if (mine !== openings) throw refusal('it was meant for the battle that you have just left');
        return task();
    });
}

/** Draws the map again, as when its room or a file that the scenario names has changed. */
export const refresh = () =>
    inTurn(() => {
        heldTexts.delete(current());
        return catchUp(true);
    });

/** @param {string} words  that say what the last step did */
export function offerUndo(words) {
    undoOffered = true;
    remark(words, { action: ['Undo', () => travel(-1)] });
}

/**
 * Keeps words with the battle as they are typed, in case the page is closed before they are sent.
 * @param {Omit<Unsent, 'piece'>} gesture
 * @param {Piece | null} piece
 */
export const keepUnsent = (gesture, piece = null) =>
    amend({ unsent: { ...gesture, piece: table.value && piece ? table.value.pieces.indexOf(piece) : -1 } });

/** @param {Gesture} sent */
function forgetUnsent(sent) {
    const { unsent } = battle.value;
    if (unsent && 'key' in sent && sent.key === unsent.key && sent.value === unsent.value) amend({ unsent: undefined });
}

/** For a battle that has just been opened. */
export function sendUnsent() {
    const { unsent } = battle.value;
    if (unsent && table.value) act(unsent, table.value.pieces[unsent.piece]);
}

/**
 * @param {Gesture | ((piece: Piece) => Gesture)} gesture  a function is asked when its turn comes
 * @param {Piece | null} piece
 */
export function act(gesture, piece = null) {
    return inBattle(async () => {
        await catchUp();
        const { text } = current();
        const touched = latest(piece);
        const made = typeof gesture === 'function' ? touched && gesture(touched) : gesture;
        if (!made || (piece && !touched)) return;
        const index = touched && table.value ? table.value.pieces.indexOf(touched) : undefined;
        const asked = withKnownPaths(picture(), known =>
            ask('change', { text, room: screen.room(), known, gesture: { ...made, piece: index } }),
        );
        const answer = await asked.finally(() => forgetUnsent(made));
        if (current().text !== text) return;
        record({ text: answer.text, swaps: answer.owned });
        show(answer, made.is === 'duplicate' ? null : touched);
        if (answer.remark) offerUndo(answer.remark);
    });
}

/**
 * @param {string} key
 * @param {string} value
 */
export const setting = (key, value) => act({ is: 'set', key, value });

/** @param {string} text  as one step */
export function replace(text) {
    return inBattle(() => {
        record({ text });
        selection.set(null);
        return catchUp();
    });
}

/**
 * Takes up a battle, or a later version of the open one. The caller has the turn.
 * @param {Battle} next
 * @param {History} steps
 */
export function takeUp(next, steps) {
    typedAt = -Infinity;
    typed = false;
    if (undoOffered) dismissRemark();
    if (next.id !== battle.value.id) {
        openings++;
        shown = null;
        [selection, table, view].forEach(signal => signal.set(null));
    }
    battle.set(next);
    history.set(steps);
    return catchUp();
}

/**
 * The text with its table written into it, so that no later version can lay it differently. One with a mistake stays.
 */
export async function heldText() {
    const step = current();
    const text = heldTexts.get(step) || (hasNoTable() ? step : await ask('hold', { text: step.text })).text;
    if (!hasNoTable()) heldTexts.set(step, text);
    return text;
}

/** @param {string} text  that the present step gives when it is held. It is no step of its own, as nothing moves */
function takeHeld(text) {
    const { steps, at } = history.value;
    if (text === current().text) return;
    history.set({ steps: steps.map((step, i) => (i === at ? { ...step, text } : step)), at });
    heldTexts.set(current(), text);
    inTurn(() => catchUp());
}

async function hold() {
    if (!hasNoTable()) await catchUp();
    const step = current();
    const text = await heldText();
    if (current().text === step.text) takeHeld(text);
}

/** @param {() => Promise<void> | void} task  which takes the text out of the page, as a file, a link or a print */
export const whenHeld = task => inBattle(() => hold().catch(complain).then(task));

/**
 * The same, but it does not wait for the end of a long job.
 * @param {(isHeld: boolean) => void} task
 */
export async function whenHeldOrBusy(task) {
    const [mine, free] = [openings, Promise.all([queue, answered()])];
    let isDone = false;
    const once = () => {
        if (!isDone) task(heldTexts.get(current()) === current().text);
        isDone = true;
    };
    whenHeld(once);
    if ((await Promise.race([free, pause(PATIENCE_MS)])) || mine !== openings) return;
    takeHeld(heldTexts.get(current()) || current().text);
    once();
}

/** @param {string} text */
export function type(text) {
    record({ text }, performance.now() - typedAt < TYPING_PAUSE_MS);
    typed = true;
    typedAt = performance.now();
    inTurn(async () => {
        const wait = typedAt + TYPING_WAIT_MS - performance.now();
        if (current().text === text && wait > 0) await pause(wait);
        if (current().text === text) await catchUp();
    });
}

/** @param {number} by  −1 to undo, and 1 to redo */
export function travel(by) {
    inBattle(() => {
        const { steps, at } = history.value;
        typedAt = -Infinity;
        if (undoOffered) dismissRemark();
        typed = typed && !steps[at + by];
        if (!steps[at + by]) return;
        history.set({ steps, at: at + by });
        const step = steps[Math.max(at, at + by)];
        travelled.set({ step, isUndone: by < 0 });
        if (step.printing)
            remark(by < 0 ? 'That took back a choice under Print.' : 'That put back a choice under Print.');
    });
    const mine = ++travels;
    return inTurn(() => (mine === travels ? catchUp() : undefined)); // of a run of undos, only the last is drawn
}

luggage.files = () => (current() && !isAtHome() ? current().files : undefined);
