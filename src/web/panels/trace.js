/* A picture of a book's map, laid over the table to trace. It stays in the browser, and is never printed. */
import { contextOf } from '../art.js';
import { find, html, onClick, onPick, part } from '../dom.js';
import { tracePicture } from '../map/canvas.js';
import { carried, plus, times, turned } from '../map/geometry.js';
import * as hand from '../map/hand.js';
import { remark } from '../messages.js';
import { keep, recall } from '../store.js';
import * as work from '../work.js';
import { updatePalette } from './palette.js';
import { tab } from './tabs.js';

/** @typedef {import('../types.js').Point} Point */
/** @typedef {{at: Point, size: Point, angle: number, opacity: number}} Lie */

const KEPT_PIXELS = 1600; // on its longer side, so that the browser has room to keep it

const slider = find('trace-opacity', HTMLInputElement);
/** @type {HTMLImageElement | null} */
let image = null;
/** @type {Lie} */
let lie = { at: [0, 0], size: [1, 1], angle: 0, opacity: 0.55 };
let key = '';
/** @type {work.Home | null} */
let owner = null; // the battle that it was laid on, and is shown with
/** @type {Point} */
let tableSize = [1, 1];

/** @returns {import('../types.js').Piece} */
function asPiece() {
    const [x, y] = times(lie.size, 0.5);
    /** @type {Point[]} */
    const corners = [
        [-x, -y],
        [x, -y],
        [x, y],
        [-x, y],
    ];
    return {
        sort: 'picture',
        kind: '',
        label: '',
        title: '',
        about: '',
        note: '',
        at: lie.at,
        angle: lie.angle,
        extent: [-x, -y, x, y],
        outline: corners.map(corner => plus(lie.at, turned(corner, lie.angle))),
        points: [],
        closed: true,
        line: false,
        twin: -1,
        can: ['move', 'turn', 'stretch'],
        locked: false,
        fields: [],
    };
}

/** @param {import('../types.js').Motion} motion */
function move(motion) {
    const size = /** @type {Point} */ (lie.size.map((side, i) => side * motion.stretch[i]));
    lay({ at: carried(motion, lie.angle, lie.at), size, angle: lie.angle + motion.turn });
}

/** @param {Partial<Lie>} changes */
function lay(changes) {
    lie = { ...lie, ...changes };
    slider.value = String(lie.opacity);
    const shown = owner === work.current().home ? image : null;
    part('trace-controls').hidden = !shown;
    tracePicture.set(shown && { image: shown, piece: asPiece(), opacity: lie.opacity });
    if (hand.tracing.value) hand.tracing.set(shown && { piece: asPiece(), move });
    keep(`${key} lie`, shown && lie);
}

/** @param {import('../types.js').Table | null} table  The picture keeps its place on a table of another size. */
function followTable(table) {
    if (!table || !image) return;
    const ours = owner === work.current().home;
    const scaled = (/** @type {Point} */ [x, y]) =>
        /** @type {Point} */ ([(x * table.size[0]) / tableSize[0], (y * table.size[1]) / tableSize[1]]);
    lay(ours ? { at: scaled(lie.at), size: scaled(lie.size) } : {});
    tableSize = ours ? table.size : tableSize;
}

/** @param {string} address */
function load(address) {
    const loaded = new Image();
    loaded.src = address;
    return loaded.decode().then(
        () => loaded,
        () => null,
    );
}

/** @param {boolean} stretched  to fill the table, or else as large as fits in proportion */
function fitToTable(stretched) {
    if (!image || !work.table.value) return;
    const { size } = work.table.value;
    tableSize = size;
    /** @type {Point} */
    const natural = [image.naturalWidth, image.naturalHeight];
    lay({
        at: times(size, 0.5),
        angle: 0,
        size: stretched ? size : times(natural, Math.min(size[0] / natural[0], size[1] / natural[1])),
    });
}

/** @param {File} file */
export async function traceOver(file) {
    const address = URL.createObjectURL(file);
    const loaded = await load(address);
    URL.revokeObjectURL(address);
    if (!loaded || !loaded.naturalWidth) {
        remark(`${file.name} is not a picture that this browser can show. Try a JPEG or PNG.`, { trouble: true });
        return;
    }
    image = loaded;
    owner = work.current().home;
    fitToTable(false);
    tab.set('add');
    const scale = Math.min(1, KEPT_PIXELS / Math.max(loaded.naturalWidth, loaded.naturalHeight));
    const small = html('canvas', {
        width: Math.ceil(loaded.naturalWidth * scale),
        height: Math.ceil(loaded.naturalHeight * scale),
    });
    Object.assign(contextOf(small), { fillStyle: '#fff' }).fillRect(0, 0, small.width, small.height);
    contextOf(small).drawImage(loaded, 0, 0, small.width, small.height);
    keep('picture', { key, address: small.toDataURL('image/jpeg', 0.8) });
    await updatePalette();
    part('trace-controls').scrollIntoView({ block: 'nearest' });
}

/** @param {string} place  what tells this work from any other */
export async function startTrace(place) {
    key = place;
    onClick('trace-choose', () => part('trace-picker').click());
    onPick('trace-picker', ([file]) => traceOver(file));
    slider.addEventListener('input', () => lay({ opacity: Number(slider.value) }));
    onClick('trace-move', () => {
        hand.takeTool({ is: 'select' });
        hand.select(null);
        hand.tracing.set({ piece: asPiece(), move });
        part('map').focus();
    });
    onClick('trace-fill', () => fitToTable(true));
    onClick('trace-remove', () => {
        image = null;
        keep('picture', null);
        lay({});
    });
    const kept = recall('picture');
    if (kept && kept.key === key && recall(`${key} lie`) && work.table.value) {
        tableSize = work.table.value.size;
        owner = work.current().home;
        image = await load(kept.address);
        lay(recall(`${key} lie`));
    }
    work.table.follow(followTable);
}
