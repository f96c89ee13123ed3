/* The grips on a selected piece: where each is, and what dragging it does. */
import * as work from '../work.js';
import { camera, toScreen, toTable } from './camera.js';
import { area, bearing, between, clamp, depthIn, distance, gapTo, minus, plus, stillAt, turned } from './geometry.js';
import { onTable, showsPoints, snapped, snapping } from './hand.js';

/** @typedef {import('../types.js').Piece} Piece */
/** @typedef {import('../types.js').Point} Point */
/** @typedef {import('./hand.js').Preview} Preview */

/**
 * @typedef {object} Grip
 * @property {'body' | 'turn' | 'size' | 'point' | 'new-point'} is
 * @property {Point} at
 * @property {number} [point]  its index, once it has been dragged
 * @property {(to: Point, free: boolean) => Preview} drag  `to` is where the grip itself has gone
 */

const ZONE_LINE_RANK = 1.5e5; // after a piece of the usual size that lies there, and before one that is only near
const TURN_STEP = 15;
const LEAST_SIDE_MM = 12;
const ARM = 30; // pixels from the box to the grip that turns it
const ROOM_FOR_GRIP = 46; // pixels of side that a grip in its middle needs
const LEAST_BOX = 44; // pixels, so that a small piece can still be picked up between its grips
const GRIP_SHARE = 0.2; // of its box's shorter side: how far into the box a grip reaches, at most

/** @type {(piece: Piece, local: Point) => Point} */
const place = (piece, local) => plus(piece.at, turned(local, piece.angle));

/**
 * Its corners, about its mark.
 * @type {(piece: Piece) => import('../types.js').Box}
 */
function boxOf({ extent: [x0, y0, x1, y1] }) {
    const [dx, dy] = [x1 - x0, y1 - y0].map(side => Math.max(0, LEAST_BOX / camera.value.scale - side) / 2);
    return [x0 - dx, y0 - dy, x1 + dx, y1 + dy];
}

/** @param {Piece} piece */
export function frameOf(piece) {
    const [x0, y0, x1, y1] = boxOf(piece);
    return [place(piece, [x0, y0]), place(piece, [x1, y0]), place(piece, [x1, y1]), place(piece, [x0, y1])];
}

/** @type {(piece: Piece) => Grip} */
export function bodyGrip(piece) {
    const drag = (/** @type {Point} */ to, /** @type {boolean} */ free) => {
        const size = work.table.value ? work.table.value.size : to;
        const [x, y] = to.map((mm, i) => (piece.sort === 'picture' ? mm : clamp(snapped(mm, free), 0, size[i])));
        const [byX, byY] = minus(to, piece.at).map((mm, i) =>
            clamp(snapped(mm, free), -piece.at[i] - piece.extent[i], size[i] - piece.at[i] - piece.extent[i + 2]),
        );
        /** @type {Point} */
        const shift = piece.sort === 'zone' ? [byX, byY] : minus([x, y], piece.at);
        return { piece, motion: { ...stillAt(piece.at), shift } };
    };
    return { is: 'body', at: piece.at, drag };
}

/** @type {(piece: Piece) => Grip} */
function turnGrip(piece) {
    const [x0, y0, x1, y1] = boxOf(piece);
    const [width, height] = [x1 + ARM / camera.value.scale, y1 + ARM / camera.value.scale];
    const sides = [
        place(piece, [(x0 + x1) / 2, height]),
        place(piece, [(x0 + x1) / 2, y0 + y1 - height]),
        place(piece, [width, (y0 + y1) / 2]),
        place(piece, [x0 + x1 - width, (y0 + y1) / 2]),
    ];
    const at = sides.find(side => distance(onTable(side, true), side) === 0) || sides[0];
    const drag = (/** @type {Point} */ to, /** @type {boolean} */ free) => {
        const angle = piece.angle + bearing(piece.at, to) - bearing(piece.at, at);
        const step = snapping.value && !free && piece.sort !== 'picture' ? TURN_STEP : 0.5;
        return { piece, motion: { ...stillAt(piece.at), turn: Math.round(angle / step) * step - piece.angle } };
    };
    return { is: 'turn', at, drag };
}

/**
 * The opposite side or corner stays where it is.
 * @param {Piece} piece
 * @param {Point} side  −1, 0 or 1 each way
 * @returns {Grip}
 */
function sizeGrip(piece, side) {
    const on = (/** @type {number[]} */ box, /** @type {number} */ sign) => {
        const [x, y] = side.map((way, i) => (box[i] + box[i + 2] + sign * way * (box[i + 2] - box[i])) / 2);
        return place(piece, [x, y]);
    };
    const at = on(boxOf(piece), 1);
    const drag = (/** @type {Point} */ to, /** @type {boolean} */ free) => {
        const pull = turned(minus(to, at), -piece.angle);
        const [along, across] = side.map((way, i) => {
            const length = piece.extent[i + 2] - piece.extent[i];
            return way
                ? Math.max(LEAST_SIDE_MM, snapped(length + way * pull[i], free || piece.sort === 'picture')) / length
                : 1;
        });
        const even = piece.sort === 'picture' && side[0] && side[1]; // a picture's corners keep its proportions
        return {
            piece,
            motion: {
                ...stillAt(on(piece.extent, -1)),
                stretch: /** @type {Point} */ ([along, even ? along : across]),
            },
        };
    };
    return { is: 'size', at, drag };
}

/** @type {(piece: Piece) => Grip[]} */
function pointGrips(piece) {
    const { points } = piece;
    /** @type {(is: Grip['is'], at: Point, point: number, replaced: number) => Grip} */
    const grip = (is, at, point, replaced) => ({
        is,
        at,
        point,
        drag: (to, free) => ({
            piece,
            points: [...points.slice(0, point), onTable(to, free), ...points.slice(point + replaced)],
        }),
    });
    const middles = points.slice(0, piece.closed ? points.length : -1).flatMap((at, i) => {
        const next = points[(i + 1) % points.length];
        return distance(at, next) * camera.value.scale > ROOM_FOR_GRIP
            ? [grip('new-point', between(at, next), i + 1, 0)]
            : [];
    });
    return [...middles, ...points.map((at, i) => grip('point', at, i, 1))];
}

/** @type {(piece: Piece) => Grip[]} */
export function gripsOf(piece) {
    if (showsPoints(piece)) return pointGrips(piece);
    const [x0, y0, x1, y1] = piece.extent.map(mm => mm * camera.value.scale);
    /** @type {Point[]} */
    const sides = [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
        [0, -1],
        [0, 1],
        [-1, 0],
        [1, 0],
    ];
    const roomy = sides.filter(([x, y]) => (x && y) || Math.min(x1 - x0, y1 - y0) > ROOM_FOR_GRIP);
    return [
        ...(piece.can.includes('stretch') ? roomy.map(side => sizeGrip(piece, side)) : []),
        ...(piece.can.includes('turn') ? [turnGrip(piece)] : []),
    ];
}

/**
 * @param {Piece} piece
 * @param {Point} pixel
 * @param {number} reach  in pixels
 */
export function gripAt(piece, pixel, reach) {
    const gap = (/** @type {Grip} */ grip) => distance(toScreen(grip.at), pixel);
    // Or a finger would find a grip wherever it touched a small piece.
    const [x0, y0, x1, y1] = boxOf(piece).map(mm => mm * camera.value.scale);
    const side = (showsPoints(piece) ? Math.max : Math.min)(x1 - x0, y1 - y0);
    const near = gapTo(frameOf(piece), toTable(pixel)) > 0 ? reach : Math.min(reach, GRIP_SHARE * side);
    return gripsOf(piece)
        .filter(grip => gap(grip) <= (grip.is === 'new-point' ? 0.7 : 1) * near)
        .sort((a, b) => gap(a) - gap(b))[0];
}

/** @type {(piece: Piece) => boolean} */
const isSmall = ({ extent: [x0, y0, x1, y1] }) => Math.max(x1 - x0, y1 - y0) * camera.value.scale < LEAST_BOX;

/**
 * Whether a place is in the box round a small piece, with nothing else there that is as hard to hit.
 * @type {(piece: Piece, at: Point, other?: Piece) => boolean}
 */
export const isInSmallFrame = (piece, at, other) =>
    piece.can.includes('move') && isSmall(piece) && !(other && isSmall(other)) && gapTo(frameOf(piece), at) === 0;

/**
 * The smallest there, since that is the one on top. Contours come after the rest, and a zone last.
 * @param {Point} at
 * @param {number} reach  in millimetres
 * @returns {Piece | undefined}
 */
export function pieceAt(at, reach) {
    const pieces = work.table.value ? work.table.value.pieces : [];
    const rank = (/** @type {Piece} */ piece) => {
        if (piece.sort === 'objective')
            return distance(piece.at, at) <= Math.max(reach, 16 / camera.value.scale) ? 0 : Infinity;
        if (piece.sort === 'zone' && Math.abs(depthIn(piece.outline, at)) < reach / 3) return ZONE_LINE_RANK;
        const gap = gapTo(piece.outline, at);
        const slight =
            piece.line || ['crossing', 'arrival'].includes(piece.sort) || area(piece.outline) < 16 * reach ** 2;
        if (gap > (slight ? reach : reach / 2)) return Infinity;
        const under = piece.sort === 'zone' ? 4e9 : piece.ground ? 3e9 : 0;
        return (under || (gap === 0 ? 0 : slight ? gap * 4e3 : 2e9)) + area(piece.outline) / (slight ? 100 : 1);
    };
    return pieces
        .map(piece => ({ piece, rank: rank(piece) }))
        .filter(found => found.rank < Infinity)
        .sort((a, b) => a.rank - b.rank)
        .map(found => found.piece)[0];
}
