/* Makes a sound line or outline of what a hand has drawn. A hand shakes, runs past its start, doubles back and ties
 * small loops; the core wants a few points that never cross. All of this is on the table, and `pixel` is the length of
 * one there, since the screen sets how finely anyone can draw. */
import { area, clamp, distance, length, minus, nearestOn, plus, signedArea, span, times } from './geometry.js';

/** @typedef {import('../types.js').Point} Point */

const STEP = 2; // pixels between the points of a trail, once it is evened out
const MOST_STEPS = 1500;
const LONGEST_SIDE = 42; // pixels, beyond which the core's curve would stray from the stroke
const MOST_POINTS = 120; // which leaves a player room to add some, within the core's limit
const RETRACE = 3; // pixels within which a line has only gone back over itself
const CURL_NECK = 5; // pixels across the neck of a small loop that need not quite close
const LONGEST_CURL = 70; // pixels round it
const GATE = 14; // pixels that are left open in a line that comes round to meet itself
const LEAST_GATE_MM = 40;
const LOBE = 0.3; // of the larger part of a figure of eight, above which the smaller was meant too

/** @type {(a: Point, b: Point) => number} */
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];

/**
 * The first two sides that meet, by the points that they start from.
 * @type {(points: Point[], closed: boolean) => {first: number, second: number, at: Point} | null}
 */
function firstKnot(points, closed) {
    const count = points.length;
    const sides = points.map((at, i) => minus(points[(i + 1) % count], at));
    for (let second = 2; second < count - Number(!closed); second++) {
        for (let first = Number(second === count - 1); first < second - 1; first++) {
            const turn = cross(sides[first], sides[second]);
            const apart = minus(points[second], points[first]);
            const along = cross(apart, sides[second]) / turn;
            if (Math.abs(along - 0.5) <= 0.5 && Math.abs(cross(apart, sides[first]) / turn - 0.5) <= 0.5)
                return { first, second, at: plus(points[first], times(sides[first], along)) };
        }
    }
    return null;
}

/**
 * Without the points that repeat, or at which it turns straight back.
 * @type {(points: Point[], closed: boolean, slack: number) => Point[]}
 */
function blunted(points, closed, slack) {
    const kept = [...points];
    const isSpike = (/** @type {Point} */ at, /** @type {number} */ i) => {
        if (!closed && (i === 0 || i === kept.length - 1)) return false;
        const [before, after] = [kept[(i + kept.length - 1) % kept.length], kept[(i + 1) % kept.length]];
        const [near, far] = distance(at, before) < distance(at, after) ? [before, after] : [after, before];
        return distance(near, nearestOn(at, far, near)) <= Math.min(slack, Math.max(0.3, distance(at, near) / 2));
    };
    for (let i = kept.findIndex(isSpike); i >= 0 && kept.length > (closed ? 3 : 2); i = kept.findIndex(isSpike))
        kept.splice(i, 1);
    return kept;
}

/**
 * Of the two rings that a knot makes, the larger; or both, untwisted, if they were drawn as a figure of eight.
 * @type {(ring: Point[], knot: {first: number, second: number, at: Point}) => Point[]}
 */
function untiedRing(ring, { first, second, at }) {
    const [head, loop, tail] = [ring.slice(0, first + 1), ring.slice(first + 1, second + 1), ring.slice(second + 1)];
    const [lesser, greater] = [
        [at, ...loop],
        [...head, at, ...tail],
    ].sort((a, b) => area(a) - area(b));
    const twisted = signedArea(lesser) * signedArea(greater) < 0 && area(lesser) > LOBE * area(greater);
    const untwisted = [...head, ...[...loop].reverse(), ...tail];
    return twisted && area(untwisted) > area(greater) * (1 + LOBE) ? untwisted : greater;
}

/**
 * A loop is cut out; unless it is most of the line, as with a hedge round a field, which then stops just short.
 * @type {(line: Point[], knot: {first: number, second: number, at: Point}, gate: number) => Point[]}
 */
function untiedLine(line, { first, second, at }, gate) {
    const loop = [at, ...line.slice(first + 1, second + 1), at];
    if (2 * length(loop) < length(line) || length(loop) < 4 * gate)
        return [...line.slice(0, first + 1), at, ...line.slice(second + 1)];
    const open = loop.slice(0, -1);
    while (open.length > 2 && distance(open[open.length - 1], at) < gate) open.pop();
    const last = open[open.length - 1];
    const share = 1 - gate / distance(last, at);
    return share > 0.1 ? [...open, plus(last, times(minus(at, last), share))] : open;
}

/**
 * The same line or outline, but that it nowhere crosses or retraces itself. One that never did is unchanged.
 * @type {(points: Point[], closed: boolean, pixel: number) => Point[]}
 */
export function untangled(points, closed, pixel) {
    const gate = Math.max(GATE * pixel, LEAST_GATE_MM);
    let kept = blunted(points, closed, pixel / 2);
    // Each round unties at least one knot. The bound is for points that only touch, which could go round for ever.
    for (let round = 0; round < points.length; round++) {
        const knot = firstKnot(kept, closed);
        if (!knot) break;
        kept = blunted(closed ? untiedRing(kept, knot) : untiedLine(kept, knot, gate), closed, pixel / 2);
    }
    return kept;
}

/**
 * Evenly spaced, however fast the hand went, and with its tremor smoothed out. The ends stay put.
 * @type {(trail: Point[], pixel: number) => Point[]}
 */
function evened(trail, pixel) {
    const step = Math.max(Math.min(STEP * pixel, span(trail) / 25), length(trail) / MOST_STEPS);
    let even = [trail[0]];
    for (const at of trail) {
        for (let last = even[even.length - 1]; distance(last, at) > step; last = even[even.length - 1])
            even.push(plus(last, times(minus(at, last), step / distance(last, at))));
    }
    even.push(trail[trail.length - 1]);
    for (let round = 0; round < 3; round++)
        even = even.map((at, i, all) =>
            i === 0 || i === all.length - 1 ? at : times(plus(plus(all[i - 1], all[i + 1]), times(at, 2)), 0.25),
        );
    return even;
}

/**
 * Without the small loops and hooks that a slip makes. The points must be evenly spaced.
 * @type {(even: Point[], pixel: number) => Point[]}
 */
function uncurled(even, pixel) {
    const step = length(even) / even.length;
    const most = Math.floor(Math.min((LONGEST_CURL * pixel) / step, even.length / 3));
    let end = 0; // of the curls so far, which may overlap
    return even.filter((from, i) => {
        const clear = i >= end;
        const necks = even
            .slice(i, i + most)
            .map((at, steps) => distance(from, at) < Math.min(CURL_NECK * pixel, (steps * step) / 4));
        end = Math.max(end, i + necks.lastIndexOf(true));
        return clear;
    });
}

/**
 * Its ends are eased together, so that a spiral leaves no step.
 * @param {Point[]} lap
 */
function joined(lap) {
    const gap = minus(lap[lap.length - 1], lap[0]);
    const pull = (/** @type {number} */ i) => Math.max(0, 1 - (6 * i) / lap.length) / 2;
    return lap.map((at, i) => plus(at, times(gap, pull(i) - pull(lap.length - 1 - i)))).slice(1);
}

/**
 * Up to where it passes nearest to its start, if it comes back there and runs on.
 * @param {Point[]} trail
 */
function oneLap(trail) {
    const gaps = trail.map(at => distance(at, trail[0]));
    const reach = Math.max(...gaps);
    const away = gaps.findIndex(gap => gap > 0.7 * reach);
    let end = gaps.findIndex((gap, i) => i > away && gap < 0.3 * reach);
    if (end < 0) return trail;
    for (let i = end; i < gaps.length && gaps[i] < 0.7 * reach; i++) end = gaps[i] < gaps[end] ? i : end;
    const [lap, rest] = [trail.slice(0, end + 1), trail.slice(end)];
    // A shape with a narrow waist may pass near its start long before it is done.
    const strays = (/** @type {Point} */ at) => lap.every(earlier => distance(at, earlier) > 0.25 * reach);
    return rest.length === 1 || (area(rest) > LOBE * area(lap) && rest.some(strays)) ? trail : joined(lap);
}

/**
 * Douglas and Peucker's few points, with the first and last; and enough more that no side is longer than `longest`.
 * @type {(points: Point[], tolerance: number, longest: number) => Point[]}
 */
function simplified(points, tolerance, longest) {
    const [from, to] = [points[0], points[points.length - 1]];
    const strays = points.map(at => distance(at, nearestOn(from, to, at)));
    const most = Math.max(...strays);
    if (points.length < 3 || (most <= tolerance && distance(from, to) <= longest)) return [from, to];
    const split = most > tolerance ? strays.indexOf(most) : points.length >> 1;
    return [
        ...simplified(points.slice(0, split + 1), tolerance, longest).slice(0, -1),
        ...simplified(points.slice(split), tolerance, longest),
    ];
}

/**
 * Smoothing has worn the corners of a quick stroke, whose places are few and exact. This puts a point back on its own.
 * @type {(at: Point, trail: Point[], tolerance: number) => Point}
 */
function sharpened(at, trail, tolerance) {
    const near = trail.filter(place => distance(place, at) < 2 * tolerance);
    return near.length === 1 ? near[0] : at;
}

/**
 * How far the points may stray from a trail: less for a small one, which would otherwise lose its shape.
 * @type {(trail: Point[], pixel: number) => number}
 */
export const toleranceFor = (trail, pixel) => clamp(0.02 * span(trail), 0.5 * pixel, 3 * pixel);

/**
 * The few points that stand for a stroke.
 * @param {Point[]} trail  every place that the pointer passed
 * @param {{closed: boolean, curved: boolean}} form  whether the core will draw a curve through them
 * @param {number} pixel
 */
export function traced(trail, { closed, curved }, pixel) {
    if (span(trail) === 0) return trail.slice(0, 1);
    const even = uncurled(evened(trail, pixel), pixel);
    const sound = untangled(closed ? oneLap(even) : even, closed, pixel);
    const longest = curved ? Math.min(LONGEST_SIDE * pixel, closed ? span(sound) / 3 : Infinity) : Infinity;
    for (let ease = 1; ; ease *= 1.5) {
        const tolerance = ease * Math.max(toleranceFor(trail, pixel), closed ? 0 : 2 * pixel);
        const few = simplified(closed ? [...sound, sound[0]] : sound, tolerance, ease * longest);
        if (few.length > MOST_POINTS) continue;
        const sharp = few.slice(Number(closed)).map(at => sharpened(at, trail, tolerance));
        return blunted(sharp, closed, Math.min(RETRACE * pixel, 2 * tolerance));
    }
}
