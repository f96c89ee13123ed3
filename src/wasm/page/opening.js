/* Opening a scenario with the rules, theme, collection and method that it names. A browser gives a page only the files
 * that the player picks, and not their folders, so they are matched by name. They stay with that scenario alone: a
 * clubmate's `rules.yaml` may be another file. */
import { ask, refusal } from '../../web/core.js';
import { onPick, part, toBase64 } from '../../web/dom.js';
import { openText, readScenario } from '../../web/files.js';
import { banner, remark } from '../../web/messages.js';
import * as work from '../../web/work.js';
import { addFonts, isFont } from './fonts.js';

/** @typedef {import('../../web/types.js').Enclosures} Enclosures */

const MOST_FILES = 20; // at once, since each is tried as the scenario
const MOST_BYTES = (1 << 20) + 1; // enough for the core to see that a file is past its limit

/** @type {(path: string, file: File) => boolean} */
const names = (path, file) => `/${path}`.normalize().toLowerCase().endsWith(`/${file.name}`.normalize().toLowerCase());

/** @param {File} file */
const encode = file => toBase64(file.slice(0, MOST_BYTES));

/** @param {File[]} files */
const listed = files => files.map(file => file.name).join(', ');

/** @type {(text: string, files: Enclosures) => Promise<string[]>} */
const lackingFrom = async (text, files) => (await ask('watch', { text, files })).lacking;

/**
 * Gives a text whatever it asks for, until none of the offered files will do.
 * @param {string} text
 * @param {Enclosures} files  that it has already
 * @param {File[]} offered
 * @returns {Promise<{files: Enclosures, spare: File[]}>}
 */
async function enclose(text, files, offered) {
    for (const path of offered.length ? await lackingFrom(text, files) : []) {
        const file = offered.find(each => names(path, each));
        const rest = offered.filter(other => other !== file);
        if (file) return enclose(text, { ...files, [path]: await encode(file) }, rest);
    }
    return { files, spare: offered };
}

/** @param {Enclosures} files */
function give(files) {
    work.current().home.files = files;
    work.touchHistory();
}

/**
 * Whether these are all named by the open scenario, which then takes them: as files that it lacked, or newer copies.
 * @param {File[]} offered
 */
async function joinOpenScenario(offered) {
    const { text, home } = work.current();
    const lacked = await enclose(text, home.files || {}, offered);
    const files = { ...lacked.files };
    for (const file of lacked.spare) {
        const paths = Object.keys(home.files || {}).filter(path => names(path, file));
        if (paths.length !== 1 || file.name === home.name) return false;
        files[paths[0]] = await encode(file);
    }
    give(files);
    remark(`This scenario now uses ${listed(offered)}.`);
    return true;
}

/**
 * The scenario is the file that names most of the others.
 * @param {File[]} offered
 */
async function openScenario(offered) {
    const tries = [];
    for (const file of offered) {
        const { text, home } = await readScenario(file);
        const others = offered.filter(other => other !== file);
        tries.push({ text, home, ...(await enclose(text, {}, others)) });
    }
    const [{ text, home, files, spare }] = tries.sort((a, b) => a.spare.length - b.spare.length);
    await openText(text, { ...home, files });
    if (spare.length && !(work.view.value && work.view.value.lacking.length))
        remark(`Opened ${home.name}. It does not name ${listed(spare)}.`);
}

/** @param {File[]} files */
export async function open(files) {
    if (files.length > MOST_FILES) throw refusal(`that is more than the limit of ${MOST_FILES} files at once`);
    const texts = files.filter(file => !isFont(file));
    await addFonts(files.filter(isFont));
    if (texts.length && !(await joinOpenScenario(texts))) await openScenario(texts);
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
    part('file-picker').setAttribute('multiple', '');
    // Whatever its name, since a second download of a file gets another.
    onPick('named-picker', ([file]) =>
        work.inTurn(async () => {
            const path = work.view.value && work.view.value.lacking[0];
            if (path) give({ ...work.current().home.files, [path]: await encode(file) });
        }),
    );
    work.view.follow(showLack);
    work.history.follow(({ at }) => {
        const files = at < 0 ? undefined : work.current().home.files;
        if (files !== shown && work.view.value && work.view.value.text === work.current().text) work.refresh();
        shown = files;
    });
}
