/* A picture of a book's map, laid over the table to trace. It is part of each step of its battle, and is never
 * printed. */
import { contextOf, jpegOf } from '../art.js';
import { find, html, onClick, onPick, part } from '../dom.js';
import { tracePicture } from '../map/canvas.js';
import { carried, plus, times, turned } from '../map/geometry.js';
import * as hand from '../map/hand.js';
import { remark } from '../messages.js';
import * as work from '../work.js';
import { updatePalette } from './palette.js';
import { tab } from './tabs.js';

/** @typedef {import('../types.js').Point} Point */
/** @typedef {{at: Point, size: Point, angle: number, opacity: number}} Lie */
/** @typedef {{address: string, lie: Lie, table?: Point}} Tracing  with the size of the table that it was laid on */

const KEPT_PIXELS = 2000; // on its longer side, since it is stored again at each change to the battle
const USUAL_OPACITY = 0.55;

const slider = find('trace-opacity', HTMLInputElement);
/** @type {{address: string, image: HTMLImageElement | null}} */
let loaded = { address: '', image: null };

/**
 * It keeps its place on a table of another size.
 * @type {(tracing: Tracing, size: Point) => Lie}
 */
function lieOn({ lie, table }, size) {
    /** @type {(point: Point) => Point} */
    const scaled = ([x, y]) => (table ? [(x * size[0]) / table[0], (y * size[1]) / table[1]] : [x, y]);
    return { ...lie, at: scaled(lie.at), size: scaled(lie.size) };
}

/** @type {(lie: Lie) => import('../types.js').Piece} */
function asPiece(lie) {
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
        hidden: '',
        at: lie.at,
        angle: lie.angle,
        extent: [-x, -y, x, y],
        outline: corners.map(corner => plus(lie.at, turned(corner, lie.angle))),
        points: [],
        closed: true,
        line: false,
        ground: false,
        twin: -1,
        can: ['move', 'turn', 'stretch'],
        locked: false,
        fields: [],
    };
}

/**
 * @param {(lie: Lie, table: Point) => Partial<Lie>} change
 * @param {boolean} replacing  the last step
 */
function lay(change, replacing = false) {
    const [{ tracing }, table] = [work.current(), work.table.value];
    if (!tracing || !table) return;
    const lie = lieOn(tracing, table.size);
    work.record({ tracing: { ...tracing, lie: { ...lie, ...change(lie, table.size) }, table: table.size } }, replacing);
}

/** @param {import('../types.js').Motion} motion */
const move = motion =>
    lay(({ at, size, angle }) => ({
        at: carried(motion, angle, at),
        size: [size[0] * motion.stretch[0], size[1] * motion.stretch[1]],
        angle: angle + motion.turn,
    }));

/** @param {string} address */
function load(address) {
    const image = new Image();
    image.src = address;
    return image.decode().then(
        () => image,
        () => null,
    );
}

async function show() {
    const [{ tracing = null } = {}, table] = [work.current(), work.table.value];
    const { address, image } = loaded;
    const lie = tracing && table && image && address === tracing.address && lieOn(tracing, table.size);
    part('trace-controls').hidden = !lie;
    if (lie) slider.value = String(lie.opacity);
    tracePicture.set(lie ? { image, piece: asPiece(lie), opacity: lie.opacity } : null);
    if (hand.tracing.value) hand.tracing.set(lie ? { piece: asPiece(lie), move } : null);
    if (!tracing || address === tracing.address) return;
    const next = (loaded = { address: tracing.address, image: /** @type {HTMLImageElement | null} */ (null) });
    next.image = await load(next.address);
    show();
}

/** @param {File} file */
export async function traceOver(file) {
    const source = URL.createObjectURL(file);
    const whole = await load(source);
    const table = work.table.value && work.table.value.size;
    URL.revokeObjectURL(source);
    if (!whole || !whole.naturalWidth || !table) {
        const words = `${file.name} is not a picture that this browser can show. Try a JPEG or PNG.`;
        remark(table ? words : 'There is no table to lay a picture on, until the scenario is mended.', {
            trouble: true,
        });
        return;
    }
    /** @type {Point} */
    const natural = [whole.naturalWidth, whole.naturalHeight];
    const [width, height] = times(natural, Math.min(1, KEPT_PIXELS / Math.max(...natural))).map(Math.ceil);
    const small = html('canvas', { width, height });
    contextOf(small).drawImage(whole, 0, 0, width, height);
    const address = jpegOf(small);
    const size = times(natural, Math.min(table[0] / natural[0], table[1] / natural[1]));
    loaded = { address, image: whole };
    const isSecond = Boolean(work.current().tracing);
    work.record({
        tracing: { address, lie: { at: times(table, 0.5), size, angle: 0, opacity: USUAL_OPACITY }, table },
    });
    if (isSecond) work.offerUndo('This picture has taken the place of the last.');
    tab.set('add');
    await updatePalette();
    part('trace-controls').scrollIntoView({ block: 'nearest' });
}

export function startTrace() {
    onClick('trace-choose', () => part('trace-picker').click());
    onPick('trace-picker', ([file]) => traceOver(file));
    /** @type {work.Step | null} */
    let slid = null; // so that one slide is one step
    slider.addEventListener('input', () => {
        lay(() => ({ opacity: Number(slider.value) }), slid === work.current());
        slid = work.current();
    });
    onClick('trace-move', () => {
        hand.takeTool({ is: 'select' });
        hand.select(null);
        hand.tracing.set(tracePicture.value && { piece: tracePicture.value.piece, move });
        part('map').focus();
    });
    onClick('trace-fill', () => lay((_, table) => ({ at: times(table, 0.5), size: table, angle: 0 })));
    onClick('trace-remove', () => work.record({ tracing: null }));
    work.history.follow(show);
    work.table.follow(show);
}
