/* The picture of the country, and the table that is dragged and turned over it. The drawing is measured in metres east
 * and south of the picture's middle. */
import { contextOf } from '../art.js';
import { find, fromBase64, part, svg } from '../dom.js';

/** @typedef {import('../types.js').Point} Point */
/** @typedef {import('../types.js').PlacedTable} PlacedTable */
/** @typedef {{shift: Point, facing: number}} Pose  metres east and north of the picture's middle, and a bearing */

const LONGER_PIXELS = 640; // of the picture; the browser smooths it to fit
const GRIP_GAP = 30; // in the page's pixels

const stage = part('place-stage');
const drawing = find('place-drawing', SVGSVGElement);
const shapes = find('place-shapes', SVGGElement);
const frame = find('place-frame', SVGGElement);

/** @type {PlacedTable | undefined} */
let table;
/** @type {Pose} */
let pose = { shift: [0, 0], facing: 0 };
let metresAcross = 1; // the stage's shorter side

const metresToPixel = () => metresAcross / Math.max(1, Math.min(stage.clientWidth, stage.clientHeight));

/** @param {PlacedTable} own */
export const groundSize = own => own.size.map(mm => (mm * own.ratio) / 1000);

/** @param {Pose} at */
const transformOf = ({ shift, facing }) => `translate(${shift[0]} ${-shift[1]}) rotate(${facing})`;

/**
 * @param {PlacedTable | undefined} next
 * @param {Pose} at
 */
export function showFrame(next, at) {
    [table, pose] = [next, at];
    frame.classList.toggle('absent', !table);
    shapes.classList.toggle('absent', !table);
    if (!table) return;
    const [width, height] = groundSize(table);
    const pixel = metresToPixel();
    const [outline, stalk, grip] = frame.children;
    frame.setAttribute('transform', transformOf(pose));
    outline.setAttribute('d', `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`);
    stalk.setAttribute('d', `M0 ${-height / 2}v${-GRIP_GAP * pixel}`);
    grip.setAttribute('transform', `translate(0 ${-height / 2 - GRIP_GAP * pixel}) scale(${pixel})`);
}

/** @type {(points: Point[], closed: boolean) => string} */
const pathOf = (points, closed) => `M${points.join('L')}${closed ? 'z' : ''}`;

/**
 * They stay on the ground that they were cut for, while the frame moves on.
 * @param {import('../types.js').Placed} placed
 * @param {Pose} at
 */
export function showShapes({ table: own, shapes: { levels, features } = { levels: [], features: [] } }, at) {
    const metres = own ? own.ratio / 1000 : 1;
    const [width, depth] = own ? own.size : [0, 0];
    const fromCorner = `scale(${metres} ${-metres}) translate(${-width / 2} ${-depth / 2})`;
    const contours = levels.map(rings => rings.map(ring => pathOf(ring, true)).join(''));
    shapes.setAttribute('transform', `${transformOf(at)} ${fromCorner}`);
    shapes.replaceChildren(
        ...contours.map(d => svg('path', { class: 'level', d, 'fill-opacity': Math.min(0.2, 0.8 / levels.length) })),
        ...features.map(({ points, ink, width: wide }) => {
            const paint = wide ? { fill: 'none', stroke: ink, 'stroke-width': wide } : { fill: ink };
            return svg('path', { class: 'feature', d: pathOf(points, !wide), ...paint });
        }),
        svg('path', { class: 'contours', d: contours.join('') }),
    );
}

/**
 * Sets how much ground the stage shows, and gives the picture that would fill it.
 * @param {number} across  in metres, along its shorter side
 * @returns {{pixels: Point, metres: number}}
 */
export function setView(across) {
    metresAcross = across;
    const [width, height] = [stage.clientWidth, stage.clientHeight].map(side => Math.max(1, side) * metresToPixel());
    const metres = Math.max(width, height) / LONGER_PIXELS;
    drawing.setAttribute('viewBox', `${-width / 2} ${-height / 2} ${width} ${height}`);
    part('place-extent').textContent = `North is up · ${distanceWords(width)} across`;
    showFrame(table, pose);
    return { pixels: [Math.max(2, Math.round(width / metres)), Math.max(2, Math.round(height / metres))], metres };
}

/**
 * @param {import('../types.js').CountryPicture} [picture]
 * @param {Point} [size]  in its own pixels
 */
export function showPicture(picture = { pixels: '', places: [] }, size = [1, 1]) {
    const { pixels, places } = picture;
    const [width, height] = size;
    const canvas = Object.assign(find('place-picture', HTMLCanvasElement), { width, height });
    const bytes = new Uint8ClampedArray(fromBase64(pixels).buffer);
    if (pixels) contextOf(canvas).putImageData(new ImageData(bytes, width), 0, 0);
    find('place-names', SVGSVGElement).replaceChildren(
        ...places.map(({ name, at }) => svg('text', { x: `${100 * at[0]}%`, y: `${100 - 100 * at[1]}%` }, name)),
    );
}

/** @param {number} metres */
const distanceWords = metres =>
    metres < 1000 ? `${Math.round(metres / 10) * 10} m` : `${(metres / 1000).toFixed(1)} km`;

/** Whether the table's middle is nearer the stage's edge than its own reach. */
export function isNearEdge() {
    const reach = table ? Math.hypot(...groundSize(table)) / 2.5 : 0;
    const half = [stage.clientWidth, stage.clientHeight].map(side => (side * metresToPixel()) / 2);
    return pose.shift.some((metres, axis) => metres !== 0 && Math.abs(metres) > half[axis] - reach);
}

/**
 * @param {PointerEvent} event
 * @returns {Point}  never off the stage
 */
function groundAt({ clientX, clientY }) {
    const { x, y, width, height } = stage.getBoundingClientRect();
    const from = (/** @type {number} */ pixels, /** @type {number} */ side) =>
        (Math.min(side, Math.max(0, pixels)) - side / 2) * metresToPixel();
    return [from(clientX - x, width), -from(clientY - y, height)];
}

/** @param {number} degrees */
const bearing = degrees => ((Math.round(degrees) % 360) + 360) % 360;

/**
 * The grip turns the table, and anywhere else moves it: by its middle, unless it was taken by some part of it.
 * @param {PointerEvent} down
 * @returns {(at: Point) => Pose}
 */
function dragFrom(down) {
    const { shift, facing } = pose;
    const start = down.target === frame.children[0] ? groundAt(down) : shift;
    if (!(down.target instanceof Node && frame.children[2].contains(down.target)))
        return at => ({ facing, shift: [shift[0] + at[0] - start[0], shift[1] + at[1] - start[1]] });
    return at => {
        const degrees = (Math.atan2(at[0] - shift[0], at[1] - shift[1]) * 180) / Math.PI;
        const square = 45 * Math.round(degrees / 45);
        return { shift, facing: bearing(Math.abs(degrees - square) < 2.5 ? square : degrees) };
    };
}

/**
 * @param {KeyboardEvent} event
 * @returns {Pose | undefined}
 */
function poseAfterKey({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    /** @type {Record<string, Point>} */
    const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
    if (!table || ctrlKey || metaKey || altKey) return undefined;
    const step = groundSize(table)[0] / (shiftKey ? 12 : 72);
    if (key.toLowerCase() === 'r') return { ...pose, facing: bearing(pose.facing + (shiftKey ? -5 : 5)) };
    return ways[key] && { ...pose, shift: [pose.shift[0] + ways[key][0] * step, pose.shift[1] + ways[key][1] * step] };
}

/** @param {(pose: Pose, isDropped: boolean) => void} move */
export function startStage(move) {
    /** @type {((at: Point) => Pose) | undefined} */
    let drag;
    /** @type {(event: PointerEvent, isLast: boolean) => void} */
    const follow = (event, isLast) => {
        if (!drag || !event.isPrimary) return;
        const next = event.type === 'pointercancel' ? pose : drag(groundAt(event));
        drag = isLast ? undefined : drag;
        move(next, isLast);
    };
    drawing.addEventListener('pointerdown', event => {
        if (!table || !event.isPrimary || event.button !== 0) return;
        drag = dragFrom(event);
        drawing.setPointerCapture(event.pointerId);
    });
    drawing.addEventListener('pointermove', event => follow(event, false));
    drawing.addEventListener('pointerup', event => follow(event, true));
    drawing.addEventListener('pointercancel', event => follow(event, true));
    drawing.addEventListener('keydown', event => {
        const next = poseAfterKey(event);
        if (!next) return;
        event.preventDefault();
        move(next, true);
    });
}
