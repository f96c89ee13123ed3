/* Moves into the list whatever version 1.1 left in localStorage. It had a place for each file of the server's, for the
 * one-file page and for each link. A place had one history, which ran through every scenario that was opened there. */
import { keep, keptNames, recall } from '../preferences.js';
import { freshId, isSameStep, pack } from './record.js';
import { addMissing } from './backup.js';

/** @typedef {import('../types.js').Attachments} Attachments */
/** @typedef {{name: string, linked: boolean, stamp: string, saved: string, files?: Attachments}} OldHome */
/** @typedef {{home: OldHome, steps: import('../work.js').Step[], at: number, isOpen: boolean}} Found */

/**
 * @param {{homes: OldHome[], steps: [string, number][], at: number}} history
 * @returns {Found[]}
 */
function partHistory({ homes, steps, at }) {
    /** @type {Map<number, Found>} */
    const byHome = new Map();
    steps.forEach(([text, index], i) => {
        const home = homes[index];
        const [lastText, lastIndex] = steps[i - 1] || [];
        // A scenario got a new home when it was given a file.
        const before = text === lastText && home.name === homes[lastIndex].name && byHome.get(lastIndex);
        const own = byHome.get(index) || before || { home, steps: [], at: 0, isOpen: false };
        const [step, last] = [{ text, files: home.files || {} }, own.steps[own.steps.length - 1]];
        byHome.set(index, own);
        if (!last || !isSameStep(last, step)) own.steps.push(step); // as when the player went back to it
        if (!own.isOpen) Object.assign(own, { home, at: own.steps.length - 1, isOpen: i === at });
    });
    const found = [...new Set(byHome.values())];
    // The table that the editor started on, or an example that was only looked at, is nobody's work.
    return found.filter(
        ({ home, steps: own, isOpen }) =>
            home.name || own.length > 1 || own[0].text !== home.saved || (isOpen && at > 0),
    );
}

/** @param {string} name  of a key */
function battlesUnder(name) {
    const [, sort, place] = /^(work|left) (.*)$/s.exec(name) || [];
    const folder = place.startsWith('/') ? place.replace(/\/[^/]*$/, '') : '';
    const [picture, lie] = [recall('picture'), recall(`${place} lie`)];
    const tracing = lie && picture && picture.key === place ? { address: picture.address, lie } : null;
    /** @type {Found[]} */
    const found =
        sort === 'work'
            ? partHistory(recall(name))
            : recall(name).map((/** @type {{text: string, home: OldHome}} */ { text, home }) => ({
                  home,
                  steps: [{ text, files: home.files || {} }],
                  at: 0,
              }));
    return found.map(({ home: { name: file, linked, stamp, saved }, steps, at, isOpen }, i) =>
        pack(
            {
                id: freshId(),
                folder,
                home: { name: file, folder: linked ? folder : '', stamp, saved },
            },
            { steps: steps.map(step => ({ ...step, tracing: isOpen ? tracing : null })), at },
            // There were no dates, but the page must open on what it showed last.
            { title: '', changed: Date.now() - (isOpen ? Number(place.startsWith('link ')) : 1000 - i) },
        ),
    );
}

export async function liftOldWork() {
    // Histories first, since they may have the same work with more steps to undo.
    const names = keptNames()
        .filter(name => /^(work|left) /.test(name))
        .sort()
        .reverse();
    const lifted = names.flatMap(name => {
        try {
            return { name, battles: battlesUnder(name) };
        } catch (error) {
            return []; // no release wrote it, and it stays where it is
        }
    });
    if (!lifted.length || !(await addMissing(lifted.flatMap(({ battles }) => battles))).written) return;
    const pictures = keptNames().filter(name => name === 'picture' || name.endsWith(' lie'));
    [...lifted.map(({ name }) => name), ...pictures].forEach(name => keep(name, null));
}
