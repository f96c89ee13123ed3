/* The server's folder: saving there, and noticing when the file changes under us. */
import { Refusal, ask } from '../core.js';
import { download, html, part } from '../dom.js';
import { askForName, isSaved, noHome, openText, readScenario, scenarioName } from '../files.js';
import { handBusy } from '../map/hand.js';
import { banner, complain, explain, question, remark } from '../messages.js';
import { pause } from '../signal.js';
import { forgetSaved } from '../store.js';
import * as work from '../work.js';

/** @typedef {import('../types.js').DiskFile} DiskFile */

const WATCH_MS = 1500;

let folder = '';
/** @type {DiskFile | null} */
let theirs = null; // the file on disk, while it differs both from ours and from the one that we last saw

/**
 * The file that the editor was started with, or a fresh table.
 * @param {import('../types.js').Start} start
 * @returns {Promise<import('../types.js').First>}
 */
export async function first({ file, fresh, diagnostics, folder: path = '' }) {
    const text = file && file.text !== undefined ? file.text : fresh;
    const home = !file
        ? noHome(text)
        : file.converted
          ? { ...noHome(text), name: scenarioName(file.name) }
          : { name: file.name, linked: true, stamp: file.stamp, saved: file.stamp ? text : '' };
    const place = `${path}/${file ? file.name : ''}`;
    folder = path;
    forgetSaved(place, '');
    if (!file && diagnostics.length)
        remark(html('span', {}, 'That file could not be opened. ', explain(diagnostics[0])), { trouble: true });
    return {
        place,
        text,
        home,
        insists: kept => file !== undefined && (kept.home.name !== home.name || file.converted),
    };
}

/** @param {File[]} files */
export async function open([file]) {
    const { text, home } = await readScenario(file);
    const { name, stamp } = home;
    // A browser does not say where a file is. If the editor's folder has the very same one, it is taken to be that.
    const beside = stamp ? await ask('watch', { text, name, stamp }).catch(() => null) : null;
    await openText(text, { ...home, linked: Boolean(beside && beside.file && beside.file.stamp === stamp) });
}

/**
 * @param {string} name
 * @param {string} stamp
 */
async function write(name, stamp) {
    const { text, home } = work.current();
    let answer = await ask('save', { name, text, stamp, replace: false });
    if (answer.clash) {
        part('clash-words').textContent =
            name === home.name && home.linked
                ? `${name} was changed on disk after you opened it.`
                : `There is a file called ${name} already.`;
        const choice = await question('clash-dialog');
        if (choice === 'rename') saveAs();
        if (choice !== 'replace') return;
        answer = await ask('save', { name, text, stamp, replace: true });
    }
    Object.assign(home, { name, linked: true, stamp: answer.stamp, saved: text });
    theirs = null;
    banner('disk', null);
    work.touchHistory();
    remark(`Saved as ${name}, in ${folder}`);
}

export async function saveAs() {
    part('save-folder').textContent = folder;
    const { choice, name } = await askForName();
    const { home } = work.current();
    if (choice === 'download') download(name, work.current().text);
    else if (choice === 'save') work.inTurn(() => write(name, name === home.name ? home.stamp : ''));
}

export function save() {
    if (work.current().home.linked) work.inTurn(() => write(work.current().home.name, work.current().home.stamp));
    else saveAs();
}

/** @param {DiskFile} file */
function takeUp({ text = '', stamp }) {
    const { home } = work.current();
    Object.assign(home, { stamp, saved: text });
    theirs = null;
    banner('disk', null);
    work.touchHistory();
    return work.replace(text, home);
}

/** @param {DiskFile} file */
function notice(file) {
    const { text, home } = work.current();
    if (file.stamp === home.stamp || file.converted) {
        banner('disk', null);
    } else if (!file.stamp) {
        // It is gone, so the text is all that there is.
        Object.assign(home, { stamp: '', saved: '' });
        work.touchHistory();
    } else if ((isSaved() && !work.canRedo()) || file.text === text) {
        takeUp(file).then(
            () => file.text !== text && remark(`${home.name} changed on disk, and this is the new version.`),
        );
    } else {
        theirs = file;
        banner(
            'disk',
            `${home.name} has changed on disk, and you have changes of your own.`,
            ['Use the file’s', () => theirs && takeUp(theirs)],
            ['Save mine as…', saveAs],
            ['Save mine over it…', save],
        );
    }
}

async function watch() {
    const step = work.current();
    const { name, linked, stamp } = step.home;
    try {
        const answer = await ask('watch', { text: step.text, name: linked ? name : undefined, stamp });
        if (step !== work.current() || stamp !== step.home.stamp || work.busy.value || handBusy()) return;
        if (answer.file) notice(answer.file);
        else banner('disk', null);
        if (work.view.value && answer.named !== work.view.value.named) work.refresh();
    } catch (error) {
        // A file that cannot be read just now is left until it can.
        if (!(error instanceof Refusal)) complain(error);
    }
}

export async function watchForever() {
    for (;;) {
        if (!document.hidden && !work.busy.value && !handBusy()) await watch();
        await pause(WATCH_MS);
    }
}
