/* What a drag does with a piece from the palette: it puts it down, gives it a box, or draws it. */
import * as work from '../work.js';
import { camera, toTable } from './camera.js';
import { area, between, boxBetween, clamp, distance, length, minus, span } from './geometry.js';
import * as hand from './hand.js';
import { toleranceFor, traced } from './stroke.js';

/** @typedef {import('../types.js').PaletteItem} PaletteItem */
/** @typedef {import('../types.js').Point} Point */
/** @typedef {import('./pointer.js').Press} Press */

const LEAST_BOX = 16; // pixels each way, below which a drag is only a shaky tap
const LEAST_STROKE = 14; // pixels from corner to corner, likewise
const LEAST_KEPT = 40; // pixels, below which a stroke that is broken off was only the start of a pinch
const EDGE_PULL = 4; // pixels within which the middle of a stroke runs along the table's edge

const pixel = () => 1 / camera.value.scale;

/** @type {(corner: Point, opposite: Point) => boolean} */
const makesBox = (corner, opposite) => minus(corner, opposite).every(side => Math.abs(side) > LEAST_BOX * pixel());

/** A pointer's way over the map, and the points that stand for it. */
class Stroke {
    /**
     * @param {PaletteItem} item
     * @param {Point} start  on the screen
     * @param {boolean} free  of snapping
     */
    constructor(item, start, free) {
        this.item = item;
        this.free = free;
        this.trail = [toTable(start)];
        this.first = this.last = hand.onTable(toTable(start), free);
    }

    /** @type {(to: Point, free: boolean) => void} */
    extend(to, free) {
        this.trail.push(toTable(to));
        this.free = free;
        this.last = hand.onTable(toTable(to), free);
    }

    /** Back to its last point but one. */
    shorten() {
        const points = traced(this.trail, { closed: false, curved: true }, pixel());
        const [end, side] = [this.trail[this.trail.length - 1], length(points.slice(-2))];
        while (this.trail.length > 1 && distance(this.trail[this.trail.length - 1], end) <= side) this.trail.pop();
        this.last = hand.onTable(this.trail[this.trail.length - 1], this.free);
    }

    isSlight() {
        return span(this.trail) < LEAST_STROKE * pixel();
    }

    /** Whether it goes round something, and is no mere drag with a bow in it. */
    isLoop() {
        const ends = [this.trail[0], this.trail[this.trail.length - 1]];
        return (
            !this.isSlight() &&
            area(this.trail) > Math.max(area(boxBetween(ends[0], ends[1])), 0.02 * span(this.trail) ** 2) &&
            length(this.trail) > 1.3 * length(ends)
        );
    }

    /** Whether it runs straight from one corner of a box to the other. */
    isBox() {
        const { first, last, trail } = this;
        return makesBox(first, last) && area(trail) < 0.15 * area(boxBetween(first, last));
    }

    /** @param {boolean} closed */
    points(closed) {
        const size = work.table.value ? work.table.value.size : [0, 0];
        const zone = this.item.sort === 'zone';
        /** @type {(at: Point, pull: number) => Point} */
        const within = (at, pull) => {
            const [x, y] = at.map((mm, i) => (mm < pull ? 0 : mm > size[i] - pull ? size[i] : mm));
            return [x, y];
        };
        // A line that begins or ends beyond the table stops at its edge, and does not creep along it.
        const on = this.trail.map(at => distance(at, within(at, 0)) === 0);
        const [from, to] = closed ? [0, on.length] : [Math.max(0, on.indexOf(true) - 1), on.lastIndexOf(true) + 2];
        const trail = this.trail.slice(from, to).map(at => within(at, 0));
        // A grid that is coarser than the stroke would spoil its shape, and any grid the gaps between contours.
        const coarse =
            this.item.ground || !work.table.value || work.table.value.unit.snap > 2.5 * toleranceFor(trail, pixel());
        return traced(trail, { closed, curved: !zone }, pixel()).map((at, i, all) => {
            if (zone || (!closed && (i === 0 || i === all.length - 1))) return hand.onTable(at, this.free);
            const [x, y] = at.map((mm, way) => clamp(hand.snapped(mm, this.free || coarse), 0, size[way]));
            return within([x, y], this.free ? 0 : Math.min(EDGE_PULL * pixel(), span(trail) / 20));
        });
    }

    /**
     * Leaves it in hand, after the points that were there.
     * @type {(earlier: Point[], closed: boolean) => void}
     */
    lay(earlier, closed) {
        const points = this.points(closed);
        const joins = earlier.length > 0 && distance(earlier[earlier.length - 1], points[0]) < LEAST_STROKE * pixel();
        hand.tool.set({ is: 'draw', item: this.item, points: [...earlier, ...points.slice(Number(joins))] });
    }
}

/**
 * An area is sized by dragging a box, or outlined by a stroke that comes round; anything else goes where it is let go.
 * @type {(item: PaletteItem, start: Point, free: boolean) => Press}
 */
export function dropping(item, start, free) {
    const stroke = new Stroke(item, start, free);
    const looped = () => item.closed && item.draws && stroke.isLoop();
    const boxed = () => item.closed && makesBox(stroke.first, stroke.last);
    const show = () => {
        const loop = looped();
        hand.cursor.set(loop ? null : stroke.last);
        hand.tool.set(
            loop
                ? { is: 'draw', item, points: [], trail: stroke.trail }
                : { is: 'drop', item, points: boxed() ? boxBetween(stroke.first, stroke.last) : [] },
        );
    };
    return {
        drag(to, nowFree) {
            stroke.extend(to, nowFree);
            show();
        },
        drop() {
            const { first, last } = stroke;
            if (looped()) {
                stroke.lay([], true);
                hand.finishDrawing();
            } else if (boxed()) {
                hand.add(item, [between(first, last)], minus(last, first));
            } else {
                hand.add(item, [last]);
            }
        },
        undo() {
            stroke.shorten();
            show();
            return looped();
        },
        keep: () => looped() && stroke.lay([], false),
    };
}

/**
 * A stroke adds to the points so far. If it is the first it is the whole drawing, and a straight one makes a box.
 * @param {{item: PaletteItem, points: Point[]}} drawn
 * @param {Point} start
 * @param {boolean} free
 * @param {() => void} tap  for a stroke that is too slight to be one
 * @returns {Press}
 */
export function drawing({ item, points: earlier }, start, free, tap) {
    const stroke = new Stroke(item, start, free);
    const whole = earlier.length === 0;
    const boxed = () => item.closed && whole && stroke.isBox();
    const show = () => {
        hand.cursor.set(boxed() ? null : stroke.last);
        hand.tool.set(
            boxed()
                ? { is: 'draw', item, points: boxBetween(stroke.first, stroke.last) }
                : { is: 'draw', item, points: earlier, trail: stroke.trail },
        );
    };
    return {
        drag(to, nowFree) {
            stroke.extend(to, nowFree);
            show();
        },
        drop() {
            // A line with no breadth is only the first side of an outline.
            const side = item.closed && !boxed() && area(stroke.trail) < 0.02 * span(stroke.trail) ** 2;
            if (stroke.isSlight()) {
                hand.tool.set({ is: 'draw', item, points: earlier });
                tap();
                return;
            }
            if (!boxed()) stroke.lay(earlier, item.closed && whole && !side);
            if (whole && !side) hand.finishDrawing();
        },
        undo() {
            stroke.shorten();
            show();
            return !stroke.isSlight() && !boxed();
        },
        keep: () => span(stroke.trail) > LEAST_KEPT * pixel() && stroke.lay(earlier, false),
    };
}
