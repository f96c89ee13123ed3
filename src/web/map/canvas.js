/* The map's picture. It is inked once on to a spare canvas, which panning, zooming and dragging then only copy. */
import { contextOf, inkArt } from '../art.js';
import { find, html } from '../dom.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';
import { camera, fit, measureScreen, refit, room, screenSize, toScreen } from './camera.js';
import { carried, minus } from './geometry.js';
import { preview } from './hand.js';

/** @typedef {import('../types.js').Piece} Piece */
/** @typedef {import('../types.js').Point} Point */

const SETTLE_MS = 120; // after the camera last moved, before the map is inked afresh

/** Sight shading, as large as the map's sheet. */
export const shading = new Signal(/** @type {HTMLImageElement | null} */ (null));
/** A picture to trace over, which fills the extent of its piece. */
export const tracePicture = new Signal(
    /** @type {{image: HTMLImageElement, piece: Piece, opacity: number} | null} */ (null),
);

const canvas = find('art', HTMLCanvasElement);
const spare = html('canvas');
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
    if (!table) return;
    const { sheet, art, marks } = table.picture;
    const context = begin(spare);
    const paper = (camera.value.scale * table.size[0]) / (art.frame[2] - art.frame[0]);
    context.translate(...toScreen([0, table.size[1]]));
    context.scale(paper, paper);
    context.translate(-art.frame[0], -art.frame[1]);
    inkArt(context, art);
    if (shading.value && shading.value.naturalWidth) context.drawImage(shading.value, 0, 0, ...sheet);
    inkArt(context, marks);
    inkedBy = camera.value;
    showSoon();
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

/** @param {CanvasRenderingContext2D} context */
function copySpare(context) {
    const { origin, scale } = camera.value;
    const factor = scale / inkedBy.scale;
    context.drawImage(
        spare,
        origin[0] - inkedBy.origin[0] * factor,
        origin[1] - inkedBy.origin[1] * factor,
        (spare.width / devicePixelRatio) * factor,
        (spare.height / devicePixelRatio) * factor,
    );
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
    copySpare(context);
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

function show() {
    cancelAnimationFrame(frame);
    frame = 0;
    const context = begin(canvas);
    const lifted = preview.value;
    copySpare(context);
    if (lifted && lifted.motion && ['feature', 'crossing'].includes(lifted.piece.sort))
        drawLifted(context, lifted.piece, lifted.motion);
    drawTracing(context);
}

function showSoon() {
    frame = frame || requestAnimationFrame(show);
}

export function startCanvas() {
    measureScreen();
    work.screen.room = room;
    let size = '';
    work.table.follow(table => {
        (table && String(table.size) !== size ? fit : refit)();
        size = table ? String(table.size) : '';
        ink();
    });
    camera.follow(() => {
        clearTimeout(settling);
        settling = window.setTimeout(ink, SETTLE_MS);
        showSoon();
    });
    shading.follow(ink);
    preview.follow(showSoon);
    tracePicture.follow(showSoon);

    let drawnFor = room();
    let resizing = 0;
    new ResizeObserver(() => {
        measureScreen();
        refit();
        ink();
        show(); // in this frame, or the old picture would be seen stretched
        clearTimeout(resizing);
        resizing = window.setTimeout(() => {
            if (room().some((side, i) => Math.abs(Math.log(side / drawnFor[i])) > 0.15)) {
                drawnFor = room();
                work.refresh();
            }
        }, 300);
    }).observe(canvas);
}
