/* Keeps the open battle in the store as the player works, and goes from one battle to another. */
import { refusal } from '../core.js';
import { part } from '../dom.js';
import { takeTool } from '../map/hand.js';
import { dismissRemark, remark } from '../messages.js';
import { keep } from '../preferences.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';
import { findBattle, findVersion, listed } from './finding.js';
import { freshDate, freshId, historyOf, pack, withText } from './record.js';
import * as store from './store.js';

/** @typedef {import('./record.js').Stored} Stored */
/** @typedef {import('./finding.js').Version} Version */

const DELAY_MS = 60; // so that the map is drawn first
const TAB_KEY = `sandtable tab ${location.pathname}`; // a server has another path at each start

/** Of the open battle's last version. It is '' for a table that the player has only looked at. */
export const key = new Signal('');
/**
 * Its date, and what the core says of it: its title, and `copies` of the files that it names in the server's folder.
 * These are no step of its history. Every tab hears the same, so only the one that made a version adds them to it.
 */
let label = { title: '', changed: 0, copies: /** @type {work.Step['files'] | null} */ (null) };
let isFollowing = false;
/** What that version holds. */
let kept = { battle: work.battle.value, history: work.history.value, label };
let timer = 0;
let writes = 0;

function present() {
    const { steps, at } = work.history.value;
    return pack(
        work.battle.value,
        { steps: steps.map(step => ({ ...step, files: label.copies || step.files })), at },
        label,
    );
}

const hasChanged = () => kept.battle !== work.battle.value || kept.history !== work.history.value;
const hasNewLabel = () => kept.label !== label && !isFollowing;

/** @param {number} by  more that are under way */
function countWrites(by) {
    writes += by;
    part('battles').setAttribute('aria-busy', String(writes > 0));
}

/** So that a reload shows the same battle, even one that is in no list. */
function noteTab() {
    const { id } = work.battle.value;
    try {
        const stored = store.isWritten(key.value) ? undefined : present();
        sessionStorage.setItem(TAB_KEY, JSON.stringify({ id, key: key.value, stored }));
    } catch (error) {
        // A reload then shows the last battle that was opened in any tab.
    }
}

/** Puts the open battle in the list as it stands. */
export async function keepNow() {
    if (hasChanged()) label = { ...label, changed: freshDate() };
    else if (key.value && !hasNewLabel()) return;
    kept = { battle: work.battle.value, history: work.history.value, label };
    isFollowing = false;
    const { entry, written } = store.put(present(), key.value);
    if (!key.value) keep('last battle', work.battle.value.id);
    key.set(entry.key);
    countWrites(1);
    await written;
    countWrites(-1);
    noteTab();
}

/** The same, unless the player has only looked at it. */
export const flush = async () => (key.value || hasChanged() ? keepNow() : undefined);

function flushSoon() {
    if (timer || !(hasChanged() || hasNewLabel())) return;
    countWrites(1);
    timer = window.setTimeout(() => {
        timer = 0;
        flush();
        countWrites(-1);
    }, DELAY_MS);
}

/** @param {work.Step['files']} copies  of those in the server's folder, for when the battle is opened elsewhere */
export function keepFiles(copies) {
    const files = label.copies || work.current().files;
    if (Object.keys(copies).every(path => files[path] === copies[path])) return;
    label = { ...label, copies: { ...files, ...copies } };
    flushSoon();
}

/**
 * The caller has the turn.
 * @param {Version} version
 */
function takeUp({ stored, key: its }, following = false) {
    const { id, folder, home, unsent, title, changed } = stored;
    label = { title, changed, copies: null };
    isFollowing = following;
    kept = { battle: { id, folder, home, unsent }, history: historyOf(stored), label };
    key.set(its);
    const shown = work.takeUp(kept.battle, kept.history);
    noteTab();
    return shown;
}

/**
 * Leaves the open battle in the list, for another.
 * @param {() => Promise<Version | undefined> | Version} find  which is asked when its turn comes, and may give none
 */
export function open(find) {
    const box = document.activeElement;
    if (box instanceof HTMLElement && box.matches('input, textarea')) box.blur(); // its words are for this battle
    return work.inTurn(async () => {
        flush();
        const version = await find();
        if (!version) return;
        flush();
        if (work.current()) dismissRemark(); // it was of the last battle
        if (version.key) keep('last battle', version.stored.id);
        if (version.stored.id !== work.battle.value.id || version.key !== key.value) {
            takeTool({ is: 'select' });
            await takeUp(version);
            work.sendUnsent();
        }
        if (version.greet) version.greet();
    });
}

/**
 * After the open battle is saved. Under a second name it goes on as another battle, and the first stays in the list as
 * it was last saved.
 * @param {Partial<work.Battle> & {home: work.Home}} changes
 * @returns {string}  what to tell the player of that
 */
export function noteSaved(changes) {
    const { name, saved } = work.battle.value.home;
    const isSecond = name !== '' && name !== changes.home.name && saved !== '' && key.value !== '';
    if (isSecond) {
        const old = key.value;
        key.set('');
        store.put(saved === work.current().text ? present() : { ...withText(present(), saved), title: '' }, old);
    }
    work.amend({ ...changes, id: isSecond ? freshId() : work.battle.value.id });
    return isSecond ? ` ${name} stays in My battles, as you last saved it.` : '';
}

/** @param {store.Entry} entry */
export async function versionOf(entry) {
    flush();
    const version = await findVersion(entry);
    if (!version) throw refusal('that battle has been deleted in another tab');
    return version;
}

/** @returns {{id: string, key: string, stored?: Stored} | null} */
function recallTab() {
    try {
        return JSON.parse(sessionStorage.getItem(TAB_KEY) || 'null');
    } catch (error) {
        return null;
    }
}

/** @returns {Promise<Version | undefined>}  the battle that this tab had before it was reloaded */
export async function tabsBattle() {
    const noted = recallTab();
    if (!noted || !noted.stored) return noted ? findVersion(noted) : undefined;
    const { stored } = noted;
    const written = await findBattle(({ id, changed }) => id === stored.id && changed >= stored.changed);
    if (written || !noted.key) return written || { stored, key: '' };
    const older = await findVersion(noted);
    return listed(stored, older && older.key);
}

/** Two tabs on one battle show the same table. */
function followTabs() {
    let heard = { base: '', latest: '' }; // of changes to our version that have yet to be taken up
    store.news.follow(({ from, to }) => {
        if (from.includes(key.value)) heard = { base: key.value, latest: to };
        else if (heard.base === key.value && from.includes(heard.latest)) heard = { ...heard, latest: to };
        else return;
        work.inTurn(async () => {
            const { base, latest } = heard;
            const stored = latest ? await store.load(latest) : undefined;
            if (key.value !== base || hasChanged()) return; // then the list gets both
            if (stored) await takeUp({ stored, key: latest }, true);
            if (latest) return;
            key.set('');
            noteTab();
            remark('This battle was deleted in another tab. If you work on it, it goes back in My battles.');
        });
    });
}

/** @param {Version} first */
export function startKeeping(first) {
    work.table.follow(table => {
        if (table && table.title !== label.title) label = { ...label, title: table.title };
    });
    [work.battle, work.history, work.table].forEach(signal => signal.follow(flushSoon));
    followTabs();
    document.addEventListener('visibilitychange', flush);
    window.addEventListener('pagehide', () => {
        flush();
        noteTab();
    });
    window.addEventListener('beforeunload', event => store.isAtRisk() && event.preventDefault());
    return open(() => first);
}
