/* Where the table lies on the screen. Screen points are pixels right and down from the corner of the map's element. */
import { part } from '../dom.js';
import { Signal } from '../signal.js';
import { table } from '../work.js';
import { clamp, minus, plus, times } from './geometry.js';

/** @typedef {import('../types.js').Point} Point */
/** @typedef {{origin: Point, scale: number}} Camera  the south-west corner, and pixels to a millimetre of table */

const PAPER_SCALE = 4.6; // pixels to a millimetre of the map's paper, at which its lettering reads well
const MARGIN = 10;
const MOST_ZOOM = 8;

export const camera = new Signal(/** @type {Camera} */ ({ origin: [0, 0], scale: 1 }));
let zoomed = false;
/** @type {Point} */
let mapSize = [1, 1];

export const screenSize = () => mapSize;

/** It is kept, since to read it after any change makes the browser lay the page out again. */
export function measureScreen() {
    mapSize = [part('map').clientWidth, part('map').clientHeight];
}

/** @type {(point: Point, by?: Camera) => Point} */
export const toScreen = ([x, y], { origin, scale } = camera.value) => [origin[0] + x * scale, origin[1] - y * scale];

/** @type {(point: Point) => Point} */
export function toTable([x, y]) {
    const { origin, scale } = camera.value;
    return [(x - origin[0]) / scale, (origin[1] - y) / scale];
}

/** @type {(event: MouseEvent) => Point} */
export function screenPoint(event) {
    const { left, top } = part('map').getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
}

/** In millimetres of paper. */
export const room = () => times(minus(screenSize(), [2 * MARGIN, 2 * MARGIN]), 1 / PAPER_SCALE);

/** @returns {Camera} */
function fitted() {
    if (!table.value) return camera.value;
    const {
        size,
        picture: {
            sheet,
            art: { frame },
        },
    } = table.value;
    const [width, height] = screenSize();
    const paper = Math.max(0.1, Math.min((width - 2 * MARGIN) / sheet[0], (height - 2 * MARGIN) / sheet[1]));
    return {
        origin: [
            Math.round((width - sheet[0] * paper) / 2 + frame[0] * paper),
            Math.round((height - sheet[1] * paper) / 2 + frame[3] * paper),
        ],
        scale: (paper * (frame[2] - frame[0])) / size[0],
    };
}

export function fit() {
    zoomed = false;
    camera.set(fitted());
}

/** After a change of table or window. */
export function refit() {
    if (!zoomed) fit();
}

/**
 * Some of the table always stays in sight; and all of it if it fits, in case a drag has only missed its piece.
 * @param {Camera} wanted
 */
function look({ origin, scale }) {
    const size = table.value ? times(table.value.size, scale) : [0, 0];
    const [width, height] = screenSize();
    zoomed = scale !== fitted().scale;
    camera.set({
        scale,
        origin:
            scale <= fitted().scale
                ? [clamp(origin[0], 0, width - size[0]), clamp(origin[1], size[1], height)]
                : [
                      clamp(origin[0], width / 3 - size[0], (2 * width) / 3),
                      clamp(origin[1], height / 3, (2 * height) / 3 + size[1]),
                  ],
    });
}

/** @param {Point} by */
export const pan = by => look({ origin: plus(camera.value.origin, by), scale: camera.value.scale });

/**
 * @param {number} factor
 * @param {Point} about
 */
export function zoom(factor, about = times(screenSize(), 0.5)) {
    const { origin, scale } = camera.value;
    const whole = fitted().scale;
    const next = clamp(scale * factor, 0.6 * whole, MOST_ZOOM * whole);
    look({ origin: plus(about, times(minus(origin, about), next / scale)), scale: next });
}
