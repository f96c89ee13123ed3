/* My battles: the list, and what can be done to each. */
import { jpegOf, smallPicture } from '../art.js';
import { Refusal, ask } from '../core.js';
import { button, counted, find, html, onClick, part, setChildren } from '../dom.js';
import { question, remark } from '../messages.js';
import { oneAtATime } from '../signal.js';
import * as work from '../work.js';
import { backUp } from './backup.js';
import { findBattle, looked } from './finding.js';
import * as keeping from './keeping.js';
import { NO_HOME, freshId, presentStep, withText } from './record.js';
import * as store from './store.js';

/** @typedef {import('./record.js').Stored} Stored */
/** @typedef {{entry: store.Entry, element: HTMLElement, title: string}} Tile */

const PICTURE_PIXELS = 240;
const DATES = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
});

const dialog = find('battles-dialog', HTMLDialogElement);
const search = find('battles-search', HTMLInputElement);
/** @type {Map<string, Tile>} */
let tiles = new Map();
/** Those that have come in sight with no picture. */
const unpictured = new Set(/** @type {Tile[]} */ ([]));
let fresh = '';

/** @param {Stored} stored  which need not be the open battle */
function requestFor(stored) {
    const { text, files } = presentStep(stored);
    return { text, files: work.isAtHome(stored) ? undefined : files };
}

/**
 * @param {store.Entry} entry
 * @returns {Promise<store.Picture | undefined>}
 */
async function drawPicture({ key }) {
    const stored = await store.load(key);
    if (!stored) return undefined;
    const { title, art } = await ask('glance', requestFor(stored));
    const picture = { title, address: jpegOf(smallPicture(art, PICTURE_PIXELS)) };
    store.putPicture(key, picture);
    return picture;
}

/** @type {(tile: Tile, picture: store.Picture | undefined) => void} */
function showPicture(tile, picture) {
    const [mount, heading] = tile.element.children[0].children;
    mount.replaceChildren(picture ? html('img', { src: picture.address, alt: '' }) : html('i', {}, 'No picture'));
    if (picture) heading.textContent = tile.title = picture.title;
}

/** Each version is drawn once, when it is first seen here. */
const drawPictures = oneAtATime(part('battles-list'), async () => {
    for (const tile of unpictured) {
        if (!dialog.open) return;
        unpictured.delete(tile);
        // A text with a mistake has none, and a server that has stopped has a banner.
        showPicture(tile, await drawPicture(tile.entry).catch(() => undefined));
    }
});

const watcher = new IntersectionObserver(
    sightings =>
        sightings.forEach(async ({ target, isIntersecting }) => {
            const tile = tiles.get(target.id);
            if (!tile || !isIntersecting) return;
            watcher.unobserve(target);
            const picture = await store.loadPicture(tile.entry.key);
            if (picture) showPicture(tile, picture);
            else unpictured.add(tile);
            drawPictures();
        }),
    { root: part('battles-list'), rootMargin: '50%' },
);

/**
 * The title is part of the text, so this is a step that can be undone.
 * @type {(stored: Stored, title: string) => Promise<Stored>}
 */
async function retitled(stored, title) {
    const gesture = /** @type {const} */ ({ is: 'set', key: 'title', value: title });
    const { text, table } = await ask('change', { ...requestFor(stored), room: [60, 40], gesture });
    return { ...withText(stored, text), title: table ? table.title : title };
}

/** @param {Tile} tile */
async function rename({ entry, title }) {
    const box = find('rename-title', HTMLInputElement);
    box.value = title;
    const asked = question('rename-dialog');
    box.select();
    if ((await asked) !== 'rename' || !box.value.trim()) return;
    await work.inTurn(async () => {
        const { stored, key } = await keeping.versionOf(entry);
        store.put(await retitled(stored, box.value), key);
    });
}

/** @param {Tile} tile */
async function copy({ entry, title }) {
    const { stored } = await keeping.versionOf(entry);
    const stem = [...title.replace(/ \(copy( \d+)?\)$/, '')].slice(0, 60).join('');
    const taken = new Set([...tiles.values()].map(tile => tile.title));
    let own = `${stem} (copy)`;
    for (let count = 2; taken.has(own); count++) own = `${stem} (copy ${count})`;
    const second = { ...stored, id: freshId(), title: own, changed: Date.now(), home: NO_HOME };
    const named = await retitled(second, own).catch(error =>
        error instanceof Refusal ? second : Promise.reject(error),
    );
    store.put(named);
    part('battles-list').scrollTop = 0;
    remark(`“${own}” is now first in the list.`);
}

/** @param {Tile} tile */
async function remove({ entry, title }) {
    part('delete-name').textContent = title;
    part('delete-date').textContent = DATES.format(entry.changed);
    if ((await question('delete-dialog')) !== 'delete') return;
    // In turn, since a gesture that is still on its way would give it another key.
    await keeping.open(async () => {
        const { key } = await keeping.versionOf(entry);
        const wasOpen = key === keeping.key.value;
        if (wasOpen) keeping.key.set('');
        await store.remove(key);
        return wasOpen ? (await findBattle(() => true)) || looked(fresh) : undefined;
    });
}

/**
 * @param {store.Entry} entry
 * @returns {Tile}
 */
function makeTile(entry) {
    const title = entry.title || entry.home.name || 'A battle';
    const files = [entry.home.sent && 'From a link', entry.home.name, ...entry.paths].filter(Boolean).join(', ');
    const open = () => {
        dialog.close();
        keeping.open(() => keeping.versionOf(entry));
    };
    const element = html(
        'li',
        { id: entry.key },
        button(
            { class: 'glance' },
            open,
            html('span', { class: 'mount' }),
            html('b', { dir: 'auto' }, title),
            html('small', {}, DATES.format(entry.changed)),
            files && html('small', { title: entry.home.folder || undefined }, html('bdi', {}, files)),
        ),
        html(
            'div',
            { role: 'group', 'aria-label': title },
            button({ class: 'quiet' }, () => rename(tile), 'Rename'),
            button({ class: 'quiet' }, () => work.inTurn(() => copy(tile)), 'Copy'),
            button({ class: 'quiet' }, () => remove(tile), 'Delete'),
        ),
    );
    /** @type {Tile} */
    const tile = { entry, element, title };
    watcher.observe(element);
    return tile;
}

function filter() {
    const plain = (/** @type {string} */ words) =>
        words
            .normalize('NFD')
            .replace(/\p{Diacritic}/gu, '')
            .toLowerCase();
    const wanted = plain(search.value.trim());
    for (const { entry, element, title } of tiles.values())
        element.hidden = wanted !== '' && !plain(`${title} ${entry.home.name}`).includes(wanted);
    const shown = [...tiles.values()].filter(({ element }) => !element.hidden).length;
    part('battles-count').textContent = wanted
        ? `${shown} of ${counted(tiles.size, 'battle')}`
        : counted(tiles.size, 'battle');
}

const update = oneAtATime(dialog, async stale => {
    const entries = dialog.open ? await store.list() : [];
    if (stale()) return;
    tiles = new Map(entries.map(entry => [entry.key, tiles.get(entry.key) || makeTile(entry)]));
    tiles.forEach(({ element }, key) => element.setAttribute('aria-current', String(key === keeping.key.value)));
    setChildren(
        part('battles-list'),
        [...tiles.values()].map(({ element }) => element),
    );
    part('battles-none').hidden = tiles.size > 0;
    find('battles-backup', HTMLButtonElement).disabled = tiles.size === 0;
    filter();
});

export function showList() {
    keeping.flush();
    search.value = '';
    if (!dialog.open) dialog.showModal();
    return update();
}

/** @param {string} text  of the table to show when the last battle is deleted */
export function startList(text) {
    fresh = text;
    onClick('battles', showList);
    onClick('battles-new', () => {
        dialog.close();
        part('examples').click();
    });
    onClick('battles-backup', backUp);
    onClick('battles-restore', () => part('file-picker').click());
    search.addEventListener('input', filter);
    search.addEventListener('keydown', event => event.key === 'Enter' && event.preventDefault());
    [store.news, keeping.key].forEach(signal => signal.follow(() => dialog.open && update()));
    dialog.addEventListener('close', () => {
        if (dialog.open) return; // it was opened again before this was told
        watcher.disconnect();
        unpictured.clear();
        tiles.clear();
        part('battles-list').replaceChildren();
    });
}
