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

/** @type {(ring: Point[]) => number} */
export function area(ring) {
    return (
        Math.abs(
            ring.reduce(
                (sum, a, i) => sum + a[0] * ring[(i + 1) % ring.length][1] - a[1] * ring[(i + 1) % ring.length][0],
                0,
            ),
        ) / 2
    );
}

/**
 * How far a point is inside a ring; below 0 if it is outside.
 * @type {(ring: Point[], point: Point) => number}
 */
export function depthIn(ring, point) {
    let inside = false;
    let least = Infinity;
    ring.forEach((a, i) => {
        const side = minus(ring[(i + 1) % ring.length], a);
        const [x, y] = minus(point, a);
        if (y < 0 !== y < side[1] && x < (y / side[1]) * side[0]) inside = !inside;
        const share = clamp((x * side[0] + y * side[1]) / (side[0] ** 2 + side[1] ** 2 || 1), 0, 1);
        least = Math.min(least, distance([x, y], times(side, share)));
    });
    return inside ? least : -least;
}

/** @type {(ring: Point[], point: Point) => number} */
export const gapTo = (ring, point) => Math.max(0, -depthIn(ring, point));
