/* The fonts: those in the page, and any that the player adds for other letters. A page cannot see the system's. */
import { refusal } from '../../web/core.js';
import { button, html, onClick, onPick, part } from '../../web/dom.js';
import { banner, complain, explain, remark } from '../../web/messages.js';
import * as work from '../../web/work.js';
import { cargo } from './packed.js';
import { fontName, useFonts } from './runner.js';

/** @typedef {{name: string, bytes: ArrayBuffer}} Added */

const MOST_BYTES = 64 << 20;
/** @type {Record<string, FontFaceDescriptors>} */
const FACES = {
    'LinLibertine_R.otf': {},
    'LinLibertine_RI.otf': { style: 'italic' },
    'LinLibertine_RZ.otf': { weight: 'bold' },
};

const builtIn = Promise.all(Object.keys(FACES).map(cargo));
/** @type {Added[]} */
let added = [];
let excused = ''; // the warnings that the player has put off

/**
 * @template T
 * @param {(shelf: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function onShelf(use) {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open('sandtable');
        opening.onerror = reject;
        opening.onupgradeneeded = () => opening.result.createObjectStore('fonts', { keyPath: 'name' });
        opening.onsuccess = () => {
            const visit = opening.result.transaction('fonts', 'readwrite');
            const request = use(visit.objectStore('fonts'));
            visit.oncomplete = () => resolve(request.result);
            visit.onabort = reject;
            opening.result.close(); // once the visit is over
        };
    });
}

/** @param {Added[]} fonts */
async function take(fonts) {
    added = fonts;
    part('font-list').replaceChildren(
        ...added.map(font =>
            html(
                'li',
                {},
                `${font.name} `,
                button({ class: 'link', 'aria-label': `Remove ${font.name}` }, () => remove(font), 'Remove'),
            ),
        ),
    );
    return [...(await builtIn), ...fonts.map(font => new Blob([font.bytes]))];
}

/** @param {Added[]} fonts */
function change(fonts) {
    useFonts(take(fonts));
    return work.refresh();
}

/** @param {Added} font */
function remove(font) {
    onShelf(shelf => shelf.delete(font.name)).catch(() => {});
    change(added.filter(other => other !== font));
}

/** @param {File} file */
const isFont = file => /\.(otf|ttf|ttc|otc|woff2?)$/i.test(file.name);

/** @param {File[]} files */
async function addFonts(files) {
    for (const file of files) {
        if (file.size > MOST_BYTES) throw refusal(`\`${file.name}\` is larger than the limit of 64 MiB for a font`);
        const name = await fontName(file);
        if (!name)
            throw refusal(
                `\`${file.name}\` is not a font to print with`,
                'choose a `.ttf`, `.otf` or `.ttc` file of letters, not of colour emoji',
            );
        const font = { name, bytes: await file.arrayBuffer() };
        const kept = await onShelf(shelf => shelf.put(font)).catch(() => null);
        await change([...added.filter(other => other.name !== name), font]);
        remark(`Added ${name}.${kept ? '' : ' This browser cannot keep it, so add it again next time.'}`);
    }
}

/** @type {import('../../web/types.js').Host['sift']} */
export async function sift(files) {
    await addFonts(files.filter(isFont));
    return files.filter(file => !isFont(file));
}

/** @param {import('../../web/types.js').View | null} view */
function showLack(view) {
    const words = view ? view.lettering.map(warning => explain({ ...warning, file: undefined })) : [];
    const gist = words.map(warning => warning.textContent).join(' ');
    const excuse = () => {
        excused = gist;
        banner('font', null);
    };
    if (view && !view.table) return; // nothing is known until the text is mended
    banner(
        'font',
        gist && gist !== excused ? html('span', {}, ...words) : null,
        ['Add a font…', () => part('font-picker').click()],
        ['Not now', excuse],
    );
}

export function startFonts() {
    useFonts(
        onShelf(shelf => shelf.getAll())
            .catch(() => [])
            .then(take),
    );
    builtIn.then(files =>
        Object.values(FACES).forEach(async (face, i) =>
            document.fonts.add(new FontFace('Libertine', await files[i].arrayBuffer(), face)),
        ),
    );
    onClick('font-add', () => part('font-picker').click());
    onPick('font-picker', files => addFonts(files).catch(complain));
    work.view.follow(showLack);
}
