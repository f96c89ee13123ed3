/* The open battle's own file: its name, and whether it is up to date. Where it is kept is the host's affair. */
import { host } from './core.js';
import { find, onClick, part } from './dom.js';
import { question } from './messages.js';
import * as work from './work.js';

const MOST_LETTERS = 60; // a name may have 255 bytes, and a letter take four

export const isSaved = () => work.current().text === work.battle.value.home.saved;

/** @param {string} words  without the marks that some system forbids, or that would hide the file */
const soundStem = words =>
    [...words.replace(/[/\\:*?"<>|\p{Cc}]/gu, '-').replace(/^[\s.]+/, '')]
        .slice(0, MOST_LETTERS)
        .join('')
        .replace(/[\s.]+$/, '');

/** For the names of files that come from this one. */
export function stem() {
    const title = work.table.value ? work.table.value.title.normalize().toLowerCase() : '';
    // Many scripts write their vowels as marks, and some need joiners within a word.
    const words = title.match(/[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|\p{Join_Control})*/gu) || ['battle'];
    return work.battle.value.home.name.replace(/(\.table)?\.\w+$/, '') || soundStem(words.slice(0, 8).join('-'));
}

/** @returns {Promise<{choice: string, name: string}>}  `choice` is the value of the dialog's button */
export async function askForName() {
    const box = find('save-name', HTMLInputElement);
    box.value = `${stem()}.yaml`;
    const asked = question('save-dialog');
    box.setSelectionRange(0, stem().length);
    const choice = await asked;
    const [, words, ending = '.yaml'] = /^(.*?)(\.ya?ml)?$/i.exec(box.value.trim()) || [];
    return { choice, name: (words === stem() ? words : soundStem(words) || stem()) + ending };
}

function showName() {
    if (!work.current()) return;
    const { home } = work.battle.value;
    const isStale = home.name !== '' && !isSaved();
    part('file-name').textContent = home.name;
    part('file-state').classList.toggle('unsaved', isStale);
    part('file-state').textContent = isStale ? 'not saved' : work.isLinked() && home.stamp ? 'saved' : '';
}

export function startFiles() {
    onClick('save', host.save);
    onClick('save-as', host.saveAs);
    work.history.follow(showName);
    work.battle.follow(showName);
}
