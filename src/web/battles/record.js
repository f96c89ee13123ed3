/* A battle as it is stored, in the browser and in a backup. docs/battles.md describes it, and every later version must
 * read it. */

/** @typedef {import('../work.js').Battle} Battle */
/** @typedef {import('../work.js').History} History */
/** @typedef {import('../work.js').Step} Step */

/**
 * A step, whose text is the `head` first and the `tail` last characters of the one before, with `text` between. Its
 * files and tracing are left out if they are the same, and so is a tracing's address.
 * @typedef {Omit<Partial<Step>, 'tracing'> & {head: number, text: string, tail: number,
 *     tracing?: Partial<Step['tracing']>}} Difference
 */

/**
 * `changed` is in milliseconds since 1970.
 * @typedef {Battle & {title: string, changed: number, steps: Difference[], at: number}} Stored
 */

const MOST_STEPS = 200; // to undo, and as many to redo
const MOST_CHARS = 4000000; // in those, which are all compared at each change

/** @type {import('../work.js').Home} */
export const NO_HOME = { name: '', folder: '', stamp: '', saved: '' };

let lastDate = 0;

/** Now; but later than the last, so that two battles which change within a millisecond are listed in order. */
export const freshDate = () => (lastDate = Math.max(Date.now(), lastDate + 1));

export const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** @type {(before: Step, step: Step) => Difference} */
function difference(before, { text, files, tracing = null, ...rest }) {
    const most = Math.min(before.text.length, text.length);
    let [head, tail] = [0, 0];
    while (head < most && before.text[head] === text[head]) head++;
    while (head + tail < most && before.text[before.text.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
    const old = before.tracing || null;
    const moved = tracing && old && tracing.address === old.address ? { ...tracing, address: undefined } : tracing;
    return {
        head,
        text: text.slice(head, text.length - tail),
        tail,
        files: files === before.files ? undefined : files,
        tracing: tracing === old ? undefined : moved,
        ...rest,
    };
}

/**
 * @param {Battle} battle
 * @param {History} history
 * @param {{title: string, changed: number}} label
 * @returns {Stored}
 */
export function pack({ id, folder, home, unsent }, { steps, at }, { title, changed }) {
    const most = Math.min(MOST_STEPS, Math.ceil(MOST_CHARS / 2 / (steps[at].text.length + 1)));
    const first = Math.max(0, at - most);
    const near = steps.slice(first, at + most + 1);
    const differences = near.map((step, i) => difference(near[i - 1] || { text: '', files: {} }, step));
    return { id, title, changed, folder, home, unsent, steps: differences, at: at - first };
}

/** @type {(tracing: any, before: Step['tracing']) => Step['tracing']} */
const filled = (tracing, before) => ({ ...tracing, address: tracing.address || (before ? before.address : '') });

/**
 * @param {Stored} stored
 * @returns {History}
 */
export function historyOf({ steps, at }) {
    /** @type {Step} */
    let last = { text: '', files: {} };
    const next = (/** @type {Difference} */ { head, text, tail, files = last.files, tracing, ...rest }) =>
        (last = {
            text: last.text.slice(0, head) + text + last.text.slice(last.text.length - tail),
            files,
            tracing: tracing === undefined ? last.tracing : tracing && filled(tracing, last.tracing),
            ...rest,
        });
    return { steps: steps.map(next), at };
}

/** @param {Stored} stored */
export const presentStep = stored => historyOf(stored).steps[stored.at];

/** @type {(a: Step, b: Step) => boolean} */
export const isSameStep = (a, b) =>
    a.text === b.text && Object.keys({ ...a.files, ...b.files }).every(path => a.files[path] === b.files[path]);

/**
 * A battle of one step.
 * @param {Step} step
 * @param {Partial<Battle>} battle
 */
export function newBattle(step, battle = {}) {
    const home = { ...NO_HOME, saved: step.text };
    const whole = { id: freshId(), folder: '', home, ...battle };
    return pack(whole, { steps: [step], at: 0 }, { title: '', changed: freshDate() });
}

/**
 * With one more step, in place of any that were undone.
 * @type {(stored: Stored, text: string) => Stored}
 */
export function withText(stored, text) {
    const steps = historyOf(stored).steps.slice(0, stored.at + 1);
    const { files, tracing } = steps[stored.at];
    steps.push({ text, files, tracing });
    return pack(stored, { steps, at: stored.at + 1 }, { title: stored.title, changed: freshDate() });
}
