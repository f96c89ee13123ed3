/* The map's picture. It is inked once: panning and zooming only slide it, until they stop. A piece that is being
 * dragged, and a picture to trace, are on a second canvas above it. */
import { contextOf, inkArt } from '../art.js';
import { find, part } from '../dom.js';
import { Signal, oneAtATime, pause } from '../signal.js';
import * as work from '../work.js';
import { camera, fit, measureScreen, refit, room, screenSize, toScreen } from './camera.js';
import { carried, minus, times } from './geometry.js';
import { preview } from './hand.js';
import { inkBySprites } from './sprites.js';

/** @typedef {import('../types.js').Piece} Piece */
/** @typedef {import('../types.js').Point} Point */

const SETTLE_MS = 120; // after the camera last moved, before the map is inked afresh
const RESIZE_MS = 300; // after its room last changed, before the core letters it for the new size

/** Sight shading, as large as the map's sheet. */
export const shading = new Signal(/** @type {HTMLImageElement | null} */ (null));
/** A picture to trace over, which fills the extent of its piece. */
export const tracePicture = new Signal(
    /** @type {{image: HTMLImageElement, piece: Piece, opacity: number} | null} */ (null),
);

const canvas = find('art', HTMLCanvasElement);
const above = find('above', HTMLCanvasElement);
let inkedBy = camera.value;
let settling = 0;
let frame = 0;

/**
 * @param {HTMLCanvasElement} target
 * @returns {CanvasRenderingContext2D}  cleared, and measured in the page's pixels
 */
function begin(target) {
    const [width, height] = screenSize().map(side => Math.max(1, Math.round(side * devicePixelRatio)));
    if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
    const context = contextOf(target);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    return context;
}

function ink() {
    const table = work.table.value;
    clearTimeout(settling);
    const context = begin(canvas);
    if (!table) return;
    const { sheet, art, marks } = table.picture;
    const paper = (camera.value.scale * table.size[0]) / (art.frame[2] - art.frame[0]);
    context.translate(...toScreen([0, table.size[1]]));
    context.scale(paper, paper);
    context.translate(-art.frame[0], -art.frame[1]);
    inkBySprites(context, art);
    if (shading.value && shading.value.naturalWidth) context.drawImage(shading.value, 0, 0, ...sheet);
    inkArt(context, marks);
    inkedBy = camera.value;
    canvas.style.transform = '';
}

/** From where the map was inked to where it now lies. */
function slide() {
    const { origin, scale } = camera.value;
    const factor = scale / inkedBy.scale;
    return new DOMMatrix([factor, 0, 0, factor, ...minus(origin, times(inkedBy.origin, factor))]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} ring
 */
function trace(context, ring) {
    context.beginPath();
    ring.forEach(point => context.lineTo(...toScreen(point)));
    context.closePath();
}

/**
 * Whatever is drawn next, in pixels, goes where the motion carries it.
 * @param {CanvasRenderingContext2D} context
 * @param {Piece} piece
 * @param {import('../types.js').Motion} motion
 */
function follow(context, piece, motion) {
    const { origin, scale } = camera.value;
    /** @type {(pixel: Point) => Point} */
    const moved = ([x, y]) =>
        toScreen(carried(motion, piece.angle, [(x - origin[0]) / scale, (origin[1] - y) / scale]));
    const corner = moved([0, 0]);
    context.transform(...minus(moved([1, 0]), corner), ...minus(moved([0, 1]), corner), ...corner);
}

/**
 * The piece is cut out of the picture, and leaves a pale place behind.
 * @param {CanvasRenderingContext2D} context
 * @param {Piece} piece
 * @param {import('../types.js').Motion} motion
 */
function drawLifted(context, piece, motion) {
    const ground = work.table.value && work.table.value.picture.art.plates[0].fill;
    context.save();
    context.fillStyle = context.strokeStyle = ground || '#fff';
    context.globalAlpha = 0.8;
    trace(context, piece.outline);
    context.fill();
    context.globalAlpha = 1;
    follow(context, piece, motion);
    trace(context, piece.outline);
    context.clip();
    context.setTransform(context.getTransform().multiply(slide()));
    context.drawImage(canvas, 0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio);
    context.restore();
}

/** @param {CanvasRenderingContext2D} context */
function drawTracing(context) {
    if (!tracePicture.value) return;
    const { image, piece, opacity } = tracePicture.value;
    const [x0, y0, x1, y1] = piece.extent.map(mm => mm * camera.value.scale);
    context.save();
    if (preview.value && preview.value.motion && preview.value.piece.sort === 'picture')
        follow(context, piece, preview.value.motion);
    context.globalAlpha = opacity;
    context.translate(...toScreen(piece.at));
    context.rotate((-piece.angle * Math.PI) / 180);
    context.drawImage(image, x0, -y1, x1 - x0, y1 - y0);
    context.restore();
}

function showAbove() {
    const { piece, motion } = preview.value || {};
    const lifted = piece && motion && ['feature', 'crossing'].includes(piece.sort);
    frame = 0;
    above.hidden = !lifted && !tracePicture.value;
    if (above.hidden) return;
    const context = begin(above);
    if (lifted) drawLifted(context, piece, motion);
    drawTracing(context);
}

function showSoon() {
    frame = frame || requestAnimationFrame(showAbove);
}

export function startCanvas() {
    measureScreen();
    work.screen.room = room;
    /** @type {import('../types.js').Table | null} */
    let last = null;
    work.table.follow(table => {
        (table && !(last && String(last.size) === String(table.size)) ? fit : refit)();
        last = table;
        ink();
    });
    camera.follow(() => {
        clearTimeout(settling);
        settling = window.setTimeout(ink, SETTLE_MS);
        canvas.style.transform = String(slide());
        showSoon();
    });
    shading.follow(ink);
    preview.follow(showSoon);
    tracePicture.follow(showSoon);

    let drawnFor = room();
    const misfits = () => room().some((side, i) => Math.abs(Math.log(side / drawnFor[i])) > 0.15);
    const redraw = oneAtATime(part('stage'), async stale => {
        if (misfits()) await pause(RESIZE_MS);
        if (stale() || !misfits()) return;
        drawnFor = room();
        await work.refresh();
    });
    new ResizeObserver(() => {
        measureScreen();
        refit();
        ink();
        showSoon();
        redraw();
    }).observe(part('map'));
}
