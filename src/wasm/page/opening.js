/* Opening a scenario with the rules, theme, collection and method that it names. A browser gives a page only the files
 * that the player picks, and not their folders, so they are matched by name. They stay with that scenario alone: a
 * clubmate's `rules.yaml` may be another file. */
import { ask, refusal } from '../../web/core.js';
import { onPick, part, toBase64 } from '../../web/dom.js';
import { openText, readScenario } from '../../web/files.js';
import { banner, complain, dismissRemark, remark } from '../../web/messages.js';
import * as work from '../../web/work.js';
import { addFonts, isFont } from './fonts.js';

/** @typedef {import('../../web/types.js').Enclosures} Enclosures */

const MOST_FILES = 20; // at once, since each is tried as the scenario
const MOST_BYTES = (1 << 20) + 1; // enough for the core to see that a file is past its limit

/** @param {string} path  Its last part, less the number that a browser gives to a second download. */
const plainName = path =>
    path
        .normalize()
        .toLowerCase()
        .replace(/^.*\/| ?\(\d+\)(?=\.\w+$)/g, '');

/** @type {(path: string, file: File) => boolean} */
const names = (path, file) => plainName(path) === plainName(file.name);

/** @param {File} file */
const encode = file => toBase64(file.slice(0, MOST_BYTES));

/** @param {File[]} files */
const listed = files => files.map(file => file.name).join(', ');

/**
 * Gives a text whatever it asks for, until none of the offered files will do, or two might.
 * @param {string} text
 * @param {Enclosures} files  that it has already
 * @param {File[]} offered
 * @returns {Promise<{files: Enclosures, spare: File[]}>}
 */
async function supply(text, files, offered) {
    for (const path of offered.length ? (await ask('named', { text, files })).files.flatMap(file => (file.data ? [] : file.path)) : []) {
        const [file, rival] = offered.filter(each => names(path, each));
        const rest = offered.filter(other => other !== file);
        if (file && !rival) return supply(text, { ...files, [path]: await encode(file) }, rest);
    }
    return { files, spare: offered };
}

/**
 * The same; and then the files that are left take the places of older copies.
 * @type {typeof supply}
 */
async function enclose(text, old, offered) {
    const { files, spare } = await supply(text, old, offered);
    const kept = Object.entries(files).filter(([path]) => !(path in old && spare.some(file => names(path, file))));
    return supply(text, Object.fromEntries(kept), spare);
}

/**
 * As a step, since it may be the wrong file.
 * @param {Enclosures} files
 * @param {File[]} fresh  those of them that are new
 */
async function give(files, fresh) {
    const { text, home } = work.current();
    dismissRemark();
    await work.replace(text, { ...home, files });
    remark(`This scenario now uses ${listed(fresh)}.`, { action: ['Undo', () => work.travel(-1)] });
}

/**
 * Whether these are all named by the open scenario, which then takes them.
 * @param {File[]} offered
 */
async function joinOpenScenario(offered) {
    const { text, home } = work.current();
    const lacking = work.view.value ? work.view.value.lacking : [];
    if (offered.some(file => names(home.name, file) && !lacking.some(path => names(path, file)))) return false;
    const { files, spare } = await enclose(text, home.files || {}, offered);
    if (!spare.length) await give(files, offered);
    return !spare.length;
}

/**
 * One that is opened again keeps the files that it had.
 * @param {File} file
 * @param {File[]} others
 */
async function tryAsScenario(file, others) {
    const { text, home } = await readScenario(file);
    const last = work.current().home;
    const { files, spare } = await enclose(text, (names(last.name, file) && last.files) || {}, others);
    // A text with a mistake may ask for nothing, and yet mention them.
    const mentioned = others.filter(other => text.includes(other.name));
    return { text, home: { ...home, files }, spare, likelihood: mentioned.length - MOST_FILES * spare.length };
}

/**
 * The scenario is the file that names most of the others.
 * @param {File[]} offered
 */
async function openScenario(offered) {
    const outcomes = await Promise.allSettled(
        offered.map((file, i) => tryAsScenario(file, [...offered.slice(0, i), ...offered.slice(i + 1)])),
    );
    const [best] = outcomes
        .flatMap(outcome => ('value' in outcome ? outcome.value : []))
        .sort((a, b) => b.likelihood - a.likelihood);
    if (!best) throw /** @type {PromiseRejectedResult} */ (outcomes[0]).reason;
    await openText(best.text, best.home);
    if (best.spare.length && work.view.value && work.view.value.table)
        remark(`Opened ${best.home.name}. It has no use for ${listed(best.spare)}.`);
}

/** @param {File[]} files */
export async function open(files) {
    if (files.length > MOST_FILES) throw refusal(`that is more than the limit of ${MOST_FILES} files at once`);
    const texts = files.filter(file => !isFont(file));
    await addFonts(files.filter(isFont));
    if (texts.length && !(await joinOpenScenario(texts))) await openScenario(texts);
}

/** @param {File} file  whatever its name */
async function giveLacking(file) {
    const path = work.view.value && work.view.value.lacking[0];
    if (path) await give({ ...work.current().home.files, [path]: await encode(file) }, [file]);
}

/** @param {import('../../web/types.js').View | null} view */
function showLack(view) {
    const path = view && view.lacking[0];
    const words = path ? `This scenario needs its file ${path}.` : null;
    banner('file', words, ['Open that file…', () => part('named-picker').click()]);
}

export function startOpening() {
    /** @type {Enclosures | undefined} */
    let shown;
    onPick('named-picker', ([file]) => giveLacking(file).catch(complain));
    work.view.follow(showLack);
    work.history.follow(({ at }) => {
        const files = at < 0 ? undefined : work.current().home.files;
        if (files !== shown && work.view.value && work.view.value.text === work.current().text) work.refresh();
        shown = files;
    });
}
