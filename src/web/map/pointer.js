/* The mouse, a pen or fingers on the map. A press becomes a tap or a drag; a second finger makes it a pinch. */
import { part } from '../dom.js';
import { remark } from '../messages.js';
import * as work from '../work.js';
import { camera, pan, screenPoint, toTable, zoom } from './camera.js';
import { area, between, boxBetween, distance, gapTo, minus, plus } from './geometry.js';
import { bodyGrip, gripAt, pieceAt } from './grips.js';
import * as hand from './hand.js';

/** @typedef {import('../types.js').PaletteItem} PaletteItem */
/** @typedef {import('../types.js').Point} Point */

/**
 * What a press will do. `drag` is called at each move, and `drop` at the end; or else `tap`, if it never moved.
 * @typedef {{drag: (pixel: Point, free: boolean) => void, drop?: () => void, tap?: () => void}} Press
 */

const STROKE_STEP = 42; // pixels between the points of a line that is drawn freehand
const LEAST_BOX = 16; // pixels each way, below which a drag is only a shaky tap
const DOUBLE_TAP_MS = 400;

const map = part('map');
/** @type {Map<number, Point>} */
const fingers = new Map();
/** @type {{press: Press, start: Point, slack: number, moved: boolean} | null} */
let active = null;
let toolAtPress = hand.tool.value;
let selectionAtPress = work.selection.value;
let lastTap = { time: -Infinity, pixel: /** @type {Point} */ ([0, 0]) };

/** @param {PointerEvent} event */
const reachOf = event => (event.pointerType === 'touch' ? 20 : 9);

const isSound = () => Boolean(work.view.value && work.view.value.table);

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
    // A zone covers so much that a drag there is for the map.
    if (!piece || (piece.sort === 'zone' && piece !== held)) return panning(pixel, () => hand.select(piece || null));
    hand.select(piece);
    if (!piece.can.includes('move')) return { drag() {}, drop: () => remark(piece.note) };
    return dragging(bodyGrip(piece), pixel, () => {
        hand.pickedPoint.set(-1);
        if (piece.sort === 'zone') hand.select(null);
        else if (again && piece.can.includes('reshape')) hand.reshaping.set(!hand.reshaping.value);
    });
}

/** @type {(corner: Point, opposite: Point) => boolean} */
const makesBox = (corner, opposite) =>
    minus(corner, opposite).every(side => Math.abs(side) * camera.value.scale > LEAST_BOX);

/**
 * An area is sized by dragging a box, or outlined by a stroke that comes round; anything else goes where it is let go.
 * @type {(item: PaletteItem, first: Point) => Press}
 */
function dropping(item, first) {
    let at = first;
    const boxed = () => item.closed && makesBox(first, at);
    const outline = item.closed && item.draws ? drawing(item, [], first, 0) : null;
    const looped = () => hand.tool.value.is === 'draw' && area(hand.tool.value.points) > area(boxBetween(first, at));
    return {
        drag(pixel, free) {
            at = hand.onTable(toTable(pixel), free);
            if (outline) outline.drag(pixel, free);
            if (looped()) return;
            hand.cursor.set(at);
            hand.tool.set({ is: 'drop', item, points: boxed() ? boxBetween(first, at) : [] });
        },
        drop() {
            if (looped() && outline && outline.drop) outline.drop();
            else if (boxed()) hand.add(item, [between(first, at)], minus(at, first));
            else hand.add(item, [at]);
        },
    };
}

/**
 * A stroke adds to the points so far. If it is the first it is the whole drawing, and a straight one makes a box.
 * @type {(item: PaletteItem, earlier: Point[], first: Point, near: number) => Press}
 */
function drawing(item, earlier, first, near) {
    const points =
        earlier.length && distance(earlier[earlier.length - 1], first) <= near ? [...earlier] : [...earlier, first];
    let at = first;
    const boxed = () =>
        item.closed &&
        !earlier.length &&
        makesBox(first, at) &&
        area([...points, at]) < 0.15 * area(boxBetween(first, at));
    const clear = (/** @type {Point} */ point, /** @type {number} */ steps) =>
        distance(point, at) * camera.value.scale > steps * STROKE_STEP;
    return {
        drag(pixel, free) {
            at = hand.onTable(toTable(pixel), free);
            if (clear(points[points.length - 1], 1)) points.push(at);
            hand.cursor.set(boxed() ? null : at);
            hand.tool.set({ is: 'draw', item, points: boxed() ? boxBetween(first, at) : [...points] });
        },
        drop() {
            // A stroke ends just where it was lifted; but one that has come right round must not cross its start.
            const kept = points.filter((point, i) => i === 0 || i < points.length - 1 || clear(point, 0.5));
            const round = item.closed && !clear(points[0], 0.5);
            if (!boxed()) hand.tool.set({ is: 'draw', item, points: round ? kept : [...kept, at] });
            if (!earlier.length) hand.finishDrawing();
        },
    };
}

/** @type {(first: Point) => Press} */
const measuring = first => ({
    drag: (pixel, free) => hand.tool.set({ is: 'tape', from: first, to: hand.onTable(toTable(pixel), free) }),
});

/** @type {(start: Point, reach: number, free: boolean) => Press} */
function usingTool(start, reach, free) {
    const tool = hand.tool.value;
    const first = hand.onTable(toTable(start), free);
    const near = reach / camera.value.scale;
    const press = !('item' in tool)
        ? measuring(first)
        : tool.is === 'drop'
          ? dropping(tool.item, first)
          : drawing(tool.item, tool.points, first, near);
    return { ...press, tap: () => hand.useTool(first, near) };
}

/** Gives up the press, as for Escape or a second finger. */
export function cancelPress() {
    const moved = Boolean(active && active.moved);
    if (moved) {
        hand.preview.set(null);
        hand.tool.set(toolAtPress);
    }
    active = null;
    return moved;
}

/** @param {PointerEvent} event */
function down(event) {
    const pixel = screenPoint(event);
    map.focus({ preventScroll: true }); // first, so that a box that was being typed in is sent for its own piece
    map.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixel);
    hand.pressed.set(true);
    cancelPress();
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
    active = { press, start: pixel, slack: reach / 2.5, moved: false };
}

/** @param {PointerEvent} event */
function hover(event) {
    const pixel = screenPoint(event);
    const held = hand.held();
    const selects = hand.tool.value.is === 'select';
    const grip = selects && held && gripAt(held, pixel, reachOf(event));
    const piece =
        selects && !grip && isSound() ? pieceAt(toTable(pixel), reachOf(event) / camera.value.scale) : undefined;
    const solid = piece && (piece.sort !== 'zone' || piece === held);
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
    } else if (active && (active.moved || distance(pixel, active.start) > active.slack)) {
        active.moved = true;
        active.press.drag(pixel, event.altKey);
    }
}

/** @param {PointerEvent} event */
function up(event) {
    const ended = event.type === 'pointerup' && active;
    fingers.delete(event.pointerId);
    hand.pressed.set(fingers.size > 0);
    if (!ended) {
        cancelPress();
        return;
    }
    active = null;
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
