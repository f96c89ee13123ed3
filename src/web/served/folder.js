/* The server's folder: saving there, and noticing when the file changes under us. */
import { findBattle, listed, listedOnce, looked } from '../battles/finding.js';
import { noteSaved } from '../battles/keeping.js';
import { presentStep, withText } from '../battles/record.js';
import { Refusal, ask, host } from '../core.js';
import { download, html, part } from '../dom.js';
import { askForName, isSaved } from '../files.js';
import { handBusy } from '../map/hand.js';
import { banner, complain, explain, question, remark } from '../messages.js';
import { battleOf } from '../opening.js';
import { pause } from '../signal.js';
import * as work from '../work.js';

/** @typedef {import('../battles/finding.js').Version} Version */
/** @typedef {import('../types.js').DiskFile} DiskFile */

const WATCH_MS = 1500;
const OTHER_TAB_MS = 300; // for the news that it was another tab which saved the file

/** @type {DiskFile | null} */
let theirs = null; // the file on disk, while it differs both from ours and from the one that we last saw
let inStep = ''; // the id of the open battle, once its file has been seen to be the one that it knows

/**
 * The battle that belongs to a file of the folder, with whatever the player has not saved.
 * @param {{name: string, stamp: string, text: string}} file
 * @returns {Promise<Version>}
 */
async function battleFor({ name, stamp, text }) {
    const home = { name, folder: host.folder, stamp, saved: stamp ? text : '' };
    const isOfFile = (/** @type {import('../battles/store.js').Entry} */ entry) =>
        entry.home.folder === host.folder && entry.home.name === name;
    const afresh = () => {
        const version = looked(text, home);
        inStep = version.stored.id;
        return stamp ? listed(version.stored) : version;
    };
    const found =
        (await findBattle(entry => isOfFile(entry) && entry.home.stamp === stamp)) || (await findBattle(isOfFile));
    if (!found) return afresh();
    const { stored, key } = found;
    inStep = stored.id;
    if (presentStep(stored).text === stored.home.saved && stored.at === stored.steps.length - 1) {
        if (!stamp || stamp === stored.home.stamp) return found;
        // The file has been changed elsewhere. With another title it is another battle, and the first stays listed.
        const glance = await ask('glance', { text, files: undefined }).catch(() => null);
        const isSame = work.isAtHome(stored) && (!glance || glance.title === stored.title);
        return isSame ? listed({ ...withText(stored, text), home }, key) : afresh();
    }
    if (presentStep(stored).text === text || stamp !== stored.home.stamp) return found;
    const greet = () =>
        remark(`This has the changes to ${name} that you have not saved.`, {
            action: stamp ? ['Use the saved file', () => work.replace(text)] : undefined,
        });
    return { ...found, greet };
}

/** @type {import('../types.js').Host['first']} */
export async function first({ file, fresh, diagnostics }, reloaded) {
    if (reloaded) return reloaded;
    if (!file && diagnostics.length)
        remark(html('span', {}, 'That file could not be opened. ', explain(diagnostics[0])), { trouble: true });
    if (!file) return undefined;
    const text = file.text === undefined ? fresh : file.text;
    return file.converted
        ? listedOnce(battleOf(file.name, { ...file, text, kind: 'scenario' }))
        : battleFor({ ...file, text });
}

/**
 * A browser does not say where a file is. If the editor's folder has the very same one, it is taken to be that.
 * @type {import('../types.js').Host['ownBattle']}
 */
export async function ownBattle(name, { text, stamp, converted }, given) {
    const beside = converted ? null : await ask('watch', { text: '', name, stamp }).catch(() => null);
    if (!beside || !beside.file || beside.file.stamp !== stamp) return undefined;
    const { files } = await ask('named', { text, files: undefined });
    const agrees = files.every(({ path, data }) => !(path in given) || given[path] === data);
    return agrees ? battleFor({ name, stamp, text }) : undefined;
}

/** A battle from elsewhere has its files written in, since this folder may have others of their names. */
async function writeFilesIn() {
    const [view, step] = [work.view.value, work.current()];
    if (work.isAtHome() || !view || !view.table || !view.named) return;
    const { text } = await ask('share', { text: step.text });
    if (work.current() === step) work.record({ text });
    await work.catchUp();
}

/** @param {string} name */
async function write(name) {
    await writeFilesIn();
    const { text } = work.current();
    const { home, folder } = work.battle.value;
    const isOwn = work.isLinked() && name === home.name;
    const stamp = isOwn ? home.stamp : '';
    let answer = await ask('save', { name, text, stamp, replace: false });
    if (answer.clash) {
        part('clash-words').textContent = isOwn
            ? `${name} was changed on disk after you opened it.`
            : `There is a file called ${name} already.`;
        const choice = await question('clash-dialog');
        if (choice === 'rename') saveAs();
        if (choice !== 'replace') return;
        answer = await ask('save', { name, text, stamp, replace: true });
    }
    // One that brought files keeps to its own, as its earlier steps still name them.
    const hasFiles = work.history.value.steps.some(({ files }) => Object.keys(files).length);
    const told = noteSaved({
        folder: hasFiles ? folder : host.folder,
        home: { name, folder: host.folder, stamp: answer.stamp, saved: text },
    });
    agree();
    remark(`Saved as ${name}, in ${host.folder}.${told}`);
}

/** @param {string} name */
const saveTo = name => work.whenHeld(() => write(name));

export async function saveAs() {
    part('save-folder').textContent = host.folder;
    const { choice, name } = await askForName();
    if (choice === 'save') saveTo(name);
    else if (choice === 'download') work.whenHeld(() => download(name, work.current().text));
}

export const save = () => (work.isLinked() ? saveTo(work.battle.value.home.name) : saveAs());

/** The battle now knows the file as it is. */
function agree() {
    theirs = null;
    inStep = work.battle.value.id;
    banner('disk', null);
}

/** @param {DiskFile} file */
function takeUp({ text = '', stamp }) {
    work.amend({ home: { ...work.battle.value.home, stamp, saved: text } });
    agree();
    return work.replace(text);
}

/** @param {DiskFile} file */
function notice(file) {
    const { text } = work.current();
    const { id, home } = work.battle.value;
    if (file.stamp === home.stamp || file.converted) {
        agree();
    } else if (!file.stamp) {
        work.amend({ home: { ...home, stamp: '', saved: '' } }); // it is gone, so the text is all that there is
    } else if ((inStep === id && isSaved() && !work.canRedo()) || file.text === text) {
        takeUp(file).then(
            () => file.text !== text && remark(`${home.name} changed on disk, and this is the new version.`),
        );
    } else {
        theirs = file;
        banner(
            'disk',
            isSaved() && !work.canRedo()
                ? `${home.name} has changed on disk since you last had this battle open.`
                : `${home.name} has changed on disk, and you have changes of your own.`,
            ['Use the file’s', () => theirs && takeUp(theirs)],
            ['Save mine as…', saveAs],
            ['Save mine over it…', save],
        );
    }
}

async function watch() {
    const [step, battle] = [work.current(), work.battle.value];
    const { name, stamp } = battle.home;
    try {
        const answer = await ask('watch', { text: step.text, name: work.isLinked() ? name : undefined, stamp });
        if (answer.file && answer.file.stamp !== stamp) await pause(OTHER_TAB_MS);
        if (step !== work.current() || battle !== work.battle.value || work.busy.value || handBusy()) return;
        if (answer.file) notice(answer.file);
        if (work.view.value && answer.named !== work.view.value.named) work.refresh();
    } catch (error) {
        // A file that cannot be read just now is left until it can.
        if (!(error instanceof Refusal)) complain(error);
    }
}

export async function watchForever() {
    work.view.follow(view => view || banner('disk', null)); // it was of the last battle
    for (;;) {
        if (!document.hidden && !work.busy.value && !handBusy()) await watch();
        await pause(WATCH_MS);
    }
}
