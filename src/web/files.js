/* Going from one scenario to another, with no work lost. Where a file is kept is the host's affair. */
import { ask, host, refusal } from './core.js';
import { find, onClick, onPick, part, toBase64 } from './dom.js';
import { takeTool } from './map/hand.js';
import { banner, complain, dismissRemark, question, remark } from './messages.js';
import { traceOver } from './panels/trace.js';
import { Signal } from './signal.js';
import { followTabs, keep, keepWork, recall, recallWork } from './store.js';
import * as work from './work.js';

/** @typedef {work.Step & {name: string}} Left */

const MOST_BYTES = 32 << 20;
const MOST_LEFT = 8;

/** Unsaved work that was left for another table, until the player goes back to it or lets it go. */
const left = new Signal(/** @type {Left[]} */ ([]));
/** @type {Left | undefined} */
let offered;

export const isSaved = () => work.current().text === work.current().home.saved;

/** For the names of files that come from this one. */
export function stem() {
    const title = work.table.value ? work.table.value.title : '';
    return (
        work.current().home.name.replace(/(\.table)?\.\w+$/, '') ||
        (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) || ['battle']).slice(0, 8).join('-')
    );
}

/** @type {(text: string) => work.Home} */
export const noHome = text => ({ name: '', linked: false, stamp: '', saved: text });

/**
 * The home for a text that is in no file. It inherits the name of one that has not been written yet.
 * @param {string} text
 * @returns {work.Home}
 */
export function newHome(text) {
    const { name, linked, stamp, files } = work.current().home;
    return linked && !stamp ? { name, linked, stamp, saved: '' } : { ...noHome(text), files };
}

/** @param {string} name  of a saved table */
export const scenarioName = name => `${name.replace(/(\.table)?\.json.*$/, '')}-table.yaml`;

/**
 * @param {work.Step} step  with changes that are not saved
 * @param {string} name  for it, if it has no file's
 */
export function leave(step, name) {
    const others = left.value.filter(other => other.text !== step.text);
    left.set([...others, { ...step, name: step.home.name || name }].slice(-MOST_LEFT));
}

/**
 * @param {string} text
 * @param {work.Home} home
 */
export async function openText(text, home) {
    if (!isSaved()) leave(work.current(), work.table.value ? `“${work.table.value.title}”` : 'Your last table');
    dismissRemark(); // it was of the last scenario
    takeTool({ is: 'select' });
    await work.replace(text, home);
}

function showLeft() {
    const all = left.value.filter(({ text }) => text !== work.current().text); // as after an undo
    const last = all[all.length - 1];
    const forget = () => left.set(left.value.filter(other => other !== last));
    const goBack = () => {
        forget();
        openText(last.text, last.home);
    };
    if (last === offered) return;
    offered = last;
    banner('left', null);
    if (last)
        banner(
            'left',
            `${last.name} has changes that you have not saved.${all.length > 1 ? ' So has an older table.' : ''}`,
            ['Go back to it', goBack],
            ['Forget them', forget],
        );
}

/**
 * Whether the player has undone as far as this work, and has then saved it or gone on with it.
 * @param {Left} step
 */
function isTakenUp({ text }) {
    const { steps, at } = work.history.value;
    const [before, now] = [steps[at - 1], steps[at]];
    return now.text === text ? isSaved() : before && before.text === text && before.home === now.home;
}

/** @param {string} key  under which the browser keeps them */
function startLeft(key) {
    /** @type {Left[]} */
    const kept = recall(key) || [];
    left.set([...kept.filter(old => !left.value.some(({ text }) => text === old.text)), ...left.value]);
    followTabs(key, () => left.set(recall(key) || []));
    left.follow(all => keep(key, all.length ? all : null));
    left.follow(showLeft);
    work.history.follow(() => {
        if (left.value.some(isTakenUp)) left.set(left.value.filter(each => !isTakenUp(each)));
        showLeft();
    });
}

/**
 * @param {File} file  a scenario or a saved table
 * @returns {Promise<work.Step>}
 */
export async function readScenario(file) {
    if (file.size > MOST_BYTES) throw refusal(`\`${file.name}\` is larger than the limit of 32 MiB`);
    const { text, stamp, converted } = await ask('open', { name: file.name, data: await toBase64(file) });
    const home = noHome(text);
    return { text, home: converted ? { ...home, name: scenarioName(file.name) } : { ...home, name: file.name, stamp } };
}

/** @returns {Promise<{choice: string, name: string}>}  `choice` is the value of the dialog's button */
export async function askForName() {
    const box = find('save-name', HTMLInputElement);
    box.value = `${stem()}.yaml`;
    const asked = question('save-dialog');
    box.setSelectionRange(0, stem().length);
    const choice = await asked;
    return { choice, name: box.value.trim().replace(/(\.yaml|\.yml)?$/i, ending => ending || '.yaml') };
}

/** @param {File[]} files */
async function openFiles(files) {
    const picture = files.find(file => file.type.startsWith('image/'));
    const others = files.filter(file => !file.type.startsWith('image/'));
    if (others.length) await host.open(others).catch(complain);
    if (picture) await traceOver(picture);
}

function showName() {
    const { home } = work.current();
    part('file-name').textContent = home.name;
    part('file-state').classList.toggle('unsaved', !isSaved());
    part('file-state').textContent = !isSaved() ? 'not saved' : home.linked && home.stamp ? 'saved' : '';
}

function wireControls() {
    onClick('open', () => part('file-picker').click());
    onClick('save', host.save);
    onClick('save-as', host.saveAs);
    onPick('file-picker', openFiles);
    document.addEventListener(
        'dragover',
        event => event.dataTransfer && event.dataTransfer.types.includes('Files') && event.preventDefault(),
    );
    document.addEventListener('drop', event => {
        if (!event.dataTransfer || !event.dataTransfer.files.length) return;
        event.preventDefault();
        openFiles([...event.dataTransfer.files]);
    });
}

/**
 * Opens the first scenario; or else the work that this browser has kept.
 * @param {import('./types.js').First} first
 */
export async function startFiles({ place, text, home, insists }) {
    const key = `work ${place}`;
    const kept = recallWork(key);
    const shown = work.restore(kept ? kept.history : { steps: [{ text, home }], at: 0 });
    if (kept && !kept.sameRun && insists(work.current())) await openText(text, home);
    else if (kept && !kept.sameRun && !isSaved())
        remark('Your unsaved work from last time is back.', {
            action: [home.stamp ? 'Use the saved file' : 'Start afresh', () => work.replace(text, home)],
        });
    wireControls();
    keepWork(key);
    work.history.follow(showName);
    startLeft(`left ${place}`);
    await shown;
}
