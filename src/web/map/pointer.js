/* The mouse, a pen or fingers on the map. A press becomes a tap or a drag; a second finger makes it a pinch. */
import { part } from '../dom.js';
import { remark } from '../messages.js';
import * as work from '../work.js';
import { camera, pan, screenPoint, screenSize, toTable, zoom } from './camera.js';
import { drawing, dropping } from './drawing.js';
import { area, between, distance, gapTo, minus, plus } from './geometry.js';
import { bodyGrip, gripAt, isInSmallFrame, pieceAt } from './grips.js';
import * as hand from './hand.js';

/** @typedef {import('../types.js').Point} Point */

/**
 * What a press will do.
 * @typedef {object} Press
 * @property {(pixel: Point, free: boolean) => void} drag  at each move
 * @property {() => void} [drop]  at the end
 * @property {() => void} [tap]  instead, if it never moved
 * @property {() => boolean} [undo]  takes back a little of it. Unless that leaves some to go on with, it is given up
 * @property {() => void} [keep]  saves what it can, when a second finger or the browser has broken it off
 */

const DOUBLE_TAP_MS = 400;
const BACKDROP_SHARE = 0.25; // of the screen

const map = part('map');
/** @type {Map<number, Point>} */
const fingers = new Map();
/** @type {{press: Press, start: Point, slack: number, early: Point[], moved: boolean} | null} */
let active = null;
let toolAtPress = hand.tool.value;
let selectionAtPress = work.selection.value;
let lastTap = { time: -Infinity, pixel: /** @type {Point} */ ([0, 0]) };

/** @param {PointerEvent} event */
const reachOf = event => (event.pointerType === 'touch' ? 20 : 9);

const isSound = () => Boolean(work.view.value && work.view.value.table);

/**
 * A zone or a broad contour covers so much that a drag there is for the map, until a tap has picked it up.
 * @param {import('../types.js').Piece} piece
 */
function isBackdrop(piece) {
    const [width, height] = screenSize();
    const broad = piece.ground && area(piece.outline) * camera.value.scale ** 2 > BACKDROP_SHARE * width * height;
    return piece !== hand.held() && (piece.sort === 'zone' || broad);
}

/** @type {(start: Point, tap?: () => void) => Press} */
function panning(start, tap = () => {}) {
    let last = start;
    return {
        tap,
        drag(pixel) {
            pan(minus(pixel, last));
            last = pixel;
        },
    };
}

/** @type {(grip: import('./grips.js').Grip, start: Point, tap: () => void) => Press} */
function dragging(grip, start, tap) {
    const offset = minus(grip.at, toTable(start));
    return {
        tap,
        drag(pixel, free) {
            hand.pickedPoint.set(grip.point === undefined ? -1 : grip.point);
            hand.preview.set(grip.drag(plus(toTable(pixel), offset), free));
        },
        drop() {
            if (hand.preview.value) hand.commit(hand.preview.value);
        },
    };
}

/** @type {(pixel: Point, reach: number, again: boolean) => Press} */
function selecting(pixel, reach, again) {
    const held = hand.held();
    const grip = held && gripAt(held, pixel, reach);
    if (held && grip)
        return dragging(grip, pixel, () => {
            hand.pickedPoint.set(grip.point === undefined ? -1 : grip.point);
            if (grip.is === 'new-point') hand.commit(grip.drag(grip.at, true));
            else if (again && hand.canLosePoint(held)) hand.removePoint(held);
        });
    if (held && held.sort === 'picture' && gapTo(held.outline, toTable(pixel)) === 0)
        return dragging(bodyGrip(held), pixel, () => {});
    const piece = pieceAt(toTable(pixel), reach / camera.value.scale);
    // A finger covers a small piece, and so often lands just beside it.
    if (held && piece !== held && isInSmallFrame(held, toTable(pixel), piece))
        return dragging(bodyGrip(held), pixel, () => hand.select(piece || null));
    if (!piece || isBackdrop(piece)) return panning(pixel, () => hand.select(piece || null));
    hand.select(piece);
    if (!piece.can.includes('move')) return { drag() {}, drop: () => remark(piece.note) };
    return dragging(bodyGrip(piece), pixel, () => {
        hand.pickedPoint.set(-1);
        if (piece.sort === 'zone') hand.select(null);
        else if (again && piece.can.includes('reshape')) hand.reshaping.set(!hand.reshaping.value);
    });
}

/** @type {(first: Point) => Press} */
const measuring = first => ({
    drag: (pixel, free) => hand.tool.set({ is: 'tape', from: first, to: hand.onTable(toTable(pixel), free) }),
});

/** @type {(start: Point, reach: number, free: boolean) => Press} */
function usingTool(start, reach, free) {
    const tool = hand.tool.value;
    const first = hand.onTable(toTable(start), free);
    const tap = () => hand.useTool(first, reach / camera.value.scale);
    if (!('item' in tool)) return { ...measuring(first), tap };
    return { ...(tool.is === 'drop' ? dropping(tool.item, start, free) : drawing(tool, start, free, tap)), tap };
}

function endPress() {
    const ended = active;
    active = null;
    hand.underWay.set(null);
    return ended;
}

/** Gives up the press, as for Escape. */
export function cancelPress() {
    const ended = endPress();
    if (!ended || !ended.moved) return false;
    hand.preview.set(null);
    hand.tool.set(toolAtPress);
    return true;
}

function undoPress() {
    if (!(active && active.press.undo && active.press.undo())) cancelPress();
}

/** The player did not ask for this, so a stroke is kept. */
function breakPress() {
    const keep = active && active.press.keep;
    if (cancelPress() && keep) keep();
}

/** @param {PointerEvent} event */
function down(event) {
    const pixel = screenPoint(event);
    map.focus({ preventScroll: true }); // first, so that a box that was being typed in is sent for its own piece
    map.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixel);
    hand.pressed.set(true);
    breakPress();
    if (fingers.size > 1) {
        if (!hand.tracing.value) hand.select(work.latest(selectionAtPress));
        return;
    }
    selectionAtPress = work.selection.value;
    toolAtPress = hand.tool.value;
    const reach = reachOf(event);
    const again = event.timeStamp - lastTap.time < DOUBLE_TAP_MS && distance(pixel, lastTap.pixel) < reach;
    const press =
        event.button !== 0 || !isSound()
            ? panning(pixel)
            : hand.tool.value.is === 'select'
              ? selecting(pixel, reach, again)
              : usingTool(pixel, reach, event.altKey);
    active = { press, start: pixel, slack: reach / 2.5, early: [], moved: false };
}

/** @param {PointerEvent} event */
function hover(event) {
    const pixel = screenPoint(event);
    const held = hand.held();
    const selects = hand.tool.value.is === 'select';
    const grip = selects && held && gripAt(held, pixel, reachOf(event));
    const piece =
        selects && !grip && isSound() ? pieceAt(toTable(pixel), reachOf(event) / camera.value.scale) : undefined;
    const solid = piece && !isBackdrop(piece);
    hand.hovered.set(piece && solid ? piece : null);
    hand.cursor.set(selects ? null : hand.onTable(toTable(pixel), event.altKey));
    map.dataset.pointer = !selects ? 'aim' : grip ? 'grip' : piece && solid && piece.can.includes('move') ? 'move' : '';
}

/** @param {PointerEvent} event */
function move(event) {
    const pixel = screenPoint(event);
    const before = fingers.get(event.pointerId);
    if (!before) {
        hover(event);
        return;
    }
    fingers.set(event.pointerId, pixel);
    const other = [...fingers.values()].find(finger => finger !== pixel);
    if (other) {
        zoom(distance(pixel, other) / Math.max(1, distance(before, other)), between(before, other));
        pan(minus(between(pixel, other), between(before, other)));
    } else if (active) {
        const { press, early } = active;
        // A busy page hears of several moves as one, which would cut the corners of a small stroke.
        const passed = press.keep && event.getCoalescedEvents ? event.getCoalescedEvents().slice(0, -1) : [];
        early.push(...passed.map(screenPoint), pixel);
        if (!active.moved && distance(pixel, active.start) <= active.slack) return;
        active.moved = true;
        hand.underWay.set(undoPress);
        early.splice(0).forEach(at => press.drag(at, event.altKey));
    }
}

/** @param {PointerEvent} event */
function up(event) {
    const ended = event.type === 'pointerup' && endPress();
    fingers.delete(event.pointerId);
    hand.pressed.set(fingers.size > 0);
    if (!ended) {
        breakPress();
        return;
    }
    lastTap = { time: ended.moved ? -Infinity : event.timeStamp, pixel: ended.start };
    const action = ended.moved ? ended.press.drop : ended.press.tap;
    if (action) action();
    if (event.pointerType === 'touch') hand.cursor.set(null);
}

/** @param {WheelEvent} event */
function wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 500)), screenPoint(event)); // a touchpad's pinch comes with Ctrl
}

export function startPointer() {
    map.addEventListener('pointerdown', down);
    map.addEventListener('pointermove', move);
    map.addEventListener('pointerup', up);
    map.addEventListener('pointercancel', up);
    map.addEventListener('pointerleave', () => {
        hand.hovered.set(null);
        hand.cursor.set(null);
    });
    map.addEventListener('wheel', wheel, { passive: false });
    map.addEventListener('contextmenu', event => event.preventDefault());
}
