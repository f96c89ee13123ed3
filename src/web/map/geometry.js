/* Points, and finding what is under one. */

/** @typedef {import('../types.js').Motion} Motion */
/** @typedef {import('../types.js').Point} Point */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Point, factor: number) => Point} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor];
/** @type {(a: Point, b: Point) => Point} */
export const between = (a, b) => times(plus(a, b), 0.5);
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @type {(a: Point, degrees: number) => Point} */
export function turned([x, y], degrees) {
    const angle = (degrees * Math.PI) / 180;
    return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** @type {(about: Point) => Motion} */
export const stillAt = about => ({ about, stretch: [1, 1], turn: 0, shift: [0, 0] });

/**
 * @param {Motion} motion
 * @param {number} angle  of the piece's arrow
 * @param {Point} point
 */
export function carried({ about, stretch, turn, shift }, angle, point) {
    const [along, across] = turned(minus(point, about), -angle);
    return plus(plus(about, shift), turned([along * stretch[0], across * stretch[1]], angle + turn));
}

/** @type {(corner: Point, opposite: Point) => Point[]} */
export const boxBetween = (a, b) => [a, [b[0], a[1]], b, [a[0], b[1]]];

/**
 * Above 0 if it runs anticlockwise.
 * @type {(ring: Point[]) => number}
 */
export const signedArea = ring =>
    ring.reduce((sum, [x, y], i) => {
        const next = ring[(i + 1) % ring.length];
        return sum + (x * next[1] - y * next[0]) / 2;
    }, 0);

/** @type {(ring: Point[]) => number} */
export const area = ring => Math.abs(signedArea(ring));

/** @type {(line: Point[]) => number} */
export const length = line => line.reduce((sum, at, i) => sum + distance(at, line[Math.max(0, i - 1)]), 0);

/**
 * From corner to corner of the box round them.
 * @type {(points: Point[]) => number}
 */
export function span(points) {
    const side = (/** @type {number} */ i) =>
        points.reduce((most, at) => Math.max(most, at[i]), -Infinity) -
        points.reduce((least, at) => Math.min(least, at[i]), Infinity);
    return Math.hypot(side(0), side(1));
}

/**
 * The place between `from` and `to` that is nearest to a point.
 * @type {(from: Point, to: Point, point: Point) => Point}
 */
export function nearestOn(from, to, point) {
    const side = minus(to, from);
    const [x, y] = minus(point, from);
    return plus(from, times(side, clamp((x * side[0] + y * side[1]) / (side[0] ** 2 + side[1] ** 2 || 1), 0, 1)));
}

/**
 * How far a point is inside a ring; below 0 if it is outside.
 * @type {(ring: Point[], point: Point) => number}
 */
export function depthIn(ring, point) {
    let inside = false;
    let least = Infinity;
    ring.forEach((a, i) => {
        const next = ring[(i + 1) % ring.length];
        const side = minus(next, a);
        const [x, y] = minus(point, a);
        if (y < 0 !== y < side[1] && x < (y / side[1]) * side[0]) inside = !inside;
        least = Math.min(least, distance(point, nearestOn(a, next, point)));
    });
    return inside ? least : -least;
}

/** @type {(ring: Point[], point: Point) => number} */
export const gapTo = (ring, point) => Math.max(0, -depthIn(ring, point));
