/* One file with every battle and the player's preferences, to keep safe or to open in another browser. */
import { refusal } from '../core.js';
import { counted, download } from '../dom.js';
import { remark } from '../messages.js';
import { allPreferences, keep, recall, takePreferences } from '../preferences.js';
import { Signal } from '../signal.js';
import { findVersion } from './finding.js';
import { flush } from './keeping.js';
import { NO_HOME, freshId, isSameStep, presentStep } from './record.js';
import * as store from './store.js';

/** @typedef {import('./record.js').Stored} Stored */

const MARK = 'sandtable-battles';
const FORMAT = 1;
const MOST_BYTES = 500 << 20; // a browser's longest string

/** When this browser last made one, in milliseconds since 1970; or 0. */
export const backedUp = new Signal(Number(recall('backed up')) || 0);

export async function backUp() {
    const failures = store.failedReads;
    const battles = [];
    flush();
    for (const entry of await store.list()) {
        const stored = (await store.load(entry.key)) || ((await findVersion(entry)) || {}).stored;
        if (stored) battles.push(`${battles.length ? ',' : ''}\n${JSON.stringify(stored)}`);
    }
    const own = JSON.stringify(allPreferences());
    const now = new Date();
    const day = new Date(now.getTime() - 60000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
    const name = `${MARK}-${day}.json`;
    download(name, new Blob([`{"${MARK}": ${FORMAT}, "preferences": ${own}, "battles": [`, ...battles, '\n]}\n']));
    if (store.failedReads > failures) {
        const words = `${name} has only the ${counted(battles.length, 'battle')} that this page could reach.`;
        remark(`${words} The browser would not give up any others, so reload the page and try again.`, {
            trouble: true,
        });
        return;
    }
    keep('backed up', now.getTime());
    backedUp.set(now.getTime());
    remark(
        `Downloaded ${name}, with ${counted(battles.length, 'battle')}. ` +
            'Keep a copy away from this device. To get them back, open it in sandtable.',
    );
}

/** @param {File} file */
export const isBackup = async file =>
    new RegExp(`^\\s*{\\s*"${MARK}"\\s*:`).test(
        await file
            .slice(0, 200)
            .text()
            .catch(() => ''),
    );

/** @type {(value: any, pattern: any) => boolean}  whether it has each of the pattern's fields, of the same type */
const isLike = (value, pattern) =>
    typeof pattern === 'object'
        ? Boolean(value) && Object.keys(pattern).every(key => isLike(value[key], pattern[key]))
        : typeof value === typeof pattern;

/** @param {any} battle */
function isSound(battle) {
    const lie = { at: [0, 0], size: [0, 0], angle: 0, opacity: 0 };
    const isTracing = (/** @type {any} */ { address = 'data:image/', ...rest }) =>
        isLike(rest, { lie }) && String(address).startsWith('data:image/');
    const isStep = (/** @type {any} */ step, /** @type {number} */ i) =>
        isLike(step, { head: 0, text: '', tail: 0 }) &&
        (!('swaps' in step) || (Array.isArray(step.swaps) && step.swaps.every(Array.isArray))) &&
        (!step.tracing || isTracing(step.tracing)) &&
        (i > 0 || step.head + step.tail === 0) &&
        (!('files' in step) || (isLike(step.files, {}) && Object.values(step.files).every(data => isLike(data, ''))));
    if (
        !isLike(battle, { id: '', title: '', changed: 0, folder: '', home: NO_HOME, at: 0 }) ||
        !Array.isArray(battle.steps)
    )
        return false;
    let length = 0; // a step takes no more than the one before has
    const fits = (/** @type {import('./record.js').Difference} */ { head, text, tail }) => {
        const before = length;
        length = head + text.length + tail;
        return head >= 0 && tail >= 0 && head + tail <= before;
    };
    return (
        battle.steps.every(isStep) &&
        battle.steps.every(fits) &&
        battle.at in battle.steps &&
        !isNaN(new Date(battle.changed).getTime()) &&
        (!battle.unsent ||
            (isLike(battle.unsent, { key: '', value: '', piece: 0 }) && /^(set|type)$/.test(battle.unsent.is)))
    );
}

/**
 * Nothing that the list has is changed. A battle is left out only if the list has it as it stands.
 * @param {Stored[]} battles
 */
export async function addMissing(battles) {
    const entries = await store.list();
    const writes = [];
    for (const battle of battles) {
        const step = presentStep(battle);
        const isKin = (/** @type {store.Entry} */ { length, home }) =>
            length === step.text.length && home.name === battle.home.name;
        const isSame = (/** @type {Stored | undefined} */ other) => {
            const own = other && presentStep(other);
            return (
                own && isSameStep(own, step) && (!step.tracing || (own.tracing || {}).address === step.tracing.address)
            );
        };
        if ((await Promise.all(entries.filter(isKin).map(({ key }) => store.load(key)))).some(isSame)) continue;
        const { entry, written } = store.put(
            entries.some(({ id }) => id === battle.id) ? { ...battle, id: freshId() } : battle,
        );
        entries.push(entry);
        writes.push(written);
    }
    return { added: writes.length, written: (await Promise.all(writes)).every(Boolean) };
}

/** @param {File} file */
export async function restore(file) {
    if (file.size > MOST_BYTES) throw refusal(`\`${file.name}\` is larger than the limit of 500 MiB for a backup`);
    const backup = await new Response(file).json().catch(() => null);
    if (backup && backup[MARK] > FORMAT)
        throw refusal(`\`${file.name}\` was made by a later sandtable`, 'open it with that version');
    if (!backup || !Array.isArray(backup.battles))
        throw refusal(`\`${file.name}\` is damaged, or cut short`, 'download or copy the backup again');
    const sound = backup.battles.filter(isSound);
    const { added } = await addMissing(sound);
    takePreferences({ ...backup.preferences });
    const [known, damaged] = [sound.length - added, backup.battles.length - sound.length];
    return [
        `Added ${counted(added, 'battle')} from ${file.name}.`,
        known ? ` You had ${counted(known, 'battle')} of it already.` : '',
        isLike(backup.preferences, { pieces: [{}] }) ? ' The pieces that you own came with them.' : '',
        damaged ? ` It has ${counted(damaged, 'damaged battle')} that could not be read.` : '',
    ].join('');
}
