/* Opening and saving, and noticing when the file changes under us. */
import { Refusal, ask, reachable } from './core.js';
import { download, find, html, onClick, part } from './dom.js';
import { handBusy, takeTool } from './map/hand.js';
import { banner, complain, explain, question, remark } from './messages.js';
import { traceOver } from './panels/trace.js';
import { Signal, pause } from './signal.js';
import { keep, keepWork, recall, recallWork } from './store.js';
import * as work from './work.js';

/** @typedef {import('./types.js').DiskFile} DiskFile */
/** @typedef {work.Step & {name: string}} Left */

const WATCH_MS = 1500;
const MOST_BYTES = 32 << 20;
const MOST_LEFT = 8;

/** Unsaved work that was left for another table, until the player goes back to it or lets it go. */
const left = new Signal(/** @type {Left[]} */ ([]));
let folder = '';
/** @type {DiskFile | null} */
let theirs = null; // the file on disk, while it differs both from ours and from the one that we last saw

const isSaved = () => work.current().text === work.current().home.saved;

/** For the names of files that come from this one. */
export function stem() {
    const title = work.table.value ? work.table.value.title : '';
    return (
        work.current().home.name.replace(/(\.table)?\.\w+$/, '') ||
        (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) || ['battle']).slice(0, 8).join('-')
    );
}

/**
 * The home for a text that is in no file. It inherits the name of one that has not been written yet.
 * @param {string} text
 * @returns {work.Home}
 */
export function newHome(text) {
    const { name, linked, stamp } = work.current().home;
    return linked && !stamp ? { name, linked, stamp, saved: '' } : { name: '', linked: false, stamp: '', saved: text };
}

/** @param {string} name  of a saved table */
const scenarioName = name => `${name.replace(/(\.table)?\.json.*$/, '')}-table.yaml`;

/**
 * @param {string} text
 * @param {work.Home} home
 */
export async function openText(text, home) {
    const { text: old, home: oldHome } = work.current();
    const name = oldHome.name || (work.table.value ? `“${work.table.value.title}”` : 'Your last table');
    if (!isSaved()) left.set([...left.value, { name, text: old, home: oldHome }].slice(-MOST_LEFT));
    takeTool({ is: 'select' });
    await work.replace(text, home);
}

/** @param {Left[]} all */
function showLeft(all) {
    const last = all[all.length - 1];
    const forget = () => left.set(left.value.filter(other => other !== last));
    const goBack = () => {
        forget();
        openText(last.text, last.home);
    };
    banner('left', null);
    if (last)
        banner(
            'left',
            `${last.name} has changes that you have not saved.${all.length > 1 ? ' Older work comes next.' : ''}`,
            ['Go back to it', goBack],
            ['Forget them', forget],
        );
}

/** @param {string} key  under which the browser keeps them */
function startLeft(key) {
    left.set([...(recall(key) || []), ...left.value]);
    left.follow(all => keep(key, all.length ? all : null));
    left.follow(showLeft);
    work.view.follow(view => {
        const others = left.value.filter(({ text }) => !view || text !== view.text); // as after an undo
        if (others.length < left.value.length) left.set(others);
    });
}

/** @param {File} file */
async function openFile(file) {
    if (file.type.startsWith('image/')) {
        await traceOver(file);
        return;
    }
    if (file.size > MOST_BYTES) {
        remark(`${file.name} is larger than the limit of 32 MiB.`, { trouble: true });
        return;
    }
    const reader = new FileReader();
    await new Promise(resolve => {
        reader.onloadend = resolve;
        reader.readAsDataURL(file);
    });
    const data = String(reader.result).split(',')[1] || '';
    const { text, stamp, converted } = await ask('open', { name: file.name, data });
    // A browser does not say where a file is. If the editor's folder has the very same one, it is taken to be that.
    const beside = converted ? null : await ask('watch', { text, name: file.name, stamp }).catch(() => null);
    const linked = Boolean(beside && beside.file && beside.file.stamp === stamp);
    await openText(text, { name: converted ? scenarioName(file.name) : file.name, linked, stamp, saved: text });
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
    const box = find('save-name', HTMLInputElement);
    box.value = `${stem()}.yaml`;
    part('save-folder').textContent = folder;
    const asked = question('save-dialog');
    box.setSelectionRange(0, stem().length);
    const choice = await asked;
    const name = box.value.trim().replace(/(\.yaml|\.yml)?$/i, ending => ending || '.yaml');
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

async function watchForever() {
    for (;;) {
        if (!document.hidden && !work.busy.value && !handBusy()) await watch();
        await pause(WATCH_MS);
    }
}

function showName() {
    const { home } = work.current();
    part('file-name').textContent = home.name;
    part('file-state').classList.toggle('unsaved', !isSaved());
    part('file-state').textContent = !isSaved() ? 'not saved' : home.linked && home.stamp ? 'saved' : '';
}

function wireControls() {
    const picker = find('file-picker', HTMLInputElement);
    onClick('open', () => picker.click());
    onClick('save', save);
    onClick('save-as', saveAs);
    picker.addEventListener('change', () => {
        [...(picker.files || [])].forEach(file => openFile(file).catch(complain));
        picker.value = '';
    });
    document.addEventListener(
        'dragover',
        event => event.dataTransfer && event.dataTransfer.types.includes('Files') && event.preventDefault(),
    );
    document.addEventListener('drop', event => {
        const file = event.dataTransfer && event.dataTransfer.files[0];
        if (!file) return;
        event.preventDefault();
        openFile(file).catch(complain);
    });
    reachable.follow(there =>
        banner(
            'lost',
            there
                ? null
                : 'The program behind this page has stopped. Download your work, and run “sandtable edit” again.',
            ['Download the scenario', () => download(`${stem()}.yaml`, work.current().text)],
        ),
    );
}

/**
 * The file that the editor was started with; or else the work that this browser has kept.
 * @param {import('./types.js').Start} start
 * @param {string} place  what tells this work from any other
 */
export async function startFiles({ file, fresh, diagnostics, folder: path = '' }, place) {
    const key = `work ${place}`;
    const text = file && file.text !== undefined ? file.text : fresh;
    /** @type {work.Home} */
    const home = !file
        ? { name: '', linked: false, stamp: '', saved: text }
        : file.converted
          ? { name: scenarioName(file.name), linked: false, stamp: '', saved: text }
          : { name: file.name, linked: true, stamp: file.stamp, saved: file.stamp ? text : '' };
    const kept = recallWork(key);
    folder = path;
    const shown = work.restore(kept ? kept.history : { steps: [{ text, home }], at: 0 });
    if (kept && !kept.sameRun && file && (work.current().home.name !== home.name || file.converted))
        await openText(text, home);
    else if (kept && !kept.sameRun && !isSaved())
        remark('Your unsaved work from last time is back.', {
            action: [file && file.stamp ? 'Use the saved file' : 'Start afresh', () => work.replace(text, home)],
        });
    if (!file && diagnostics.length)
        remark(html('span', {}, 'That file could not be opened. ', explain(diagnostics[0])), { trouble: true });
    wireControls();
    keepWork(key);
    work.history.follow(showName);
    await shown;
    startLeft(`left ${place}`);
    watchForever();
}
