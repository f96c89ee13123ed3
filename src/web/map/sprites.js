/* Filling paths is most of the page's work, and a gesture changes few of them. So each thing on the map is inked on a
 * bitmap of its own, a sprite, which is used again for as long as its plates and the camera stay the same. A thing goes
 * by way of a sprite even the first time, so the map's pixels never depend on what was shown before. */
import { contextOf, inkArt } from '../art.js';

/** @typedef {import('../types.js').Art} Art */
/** @typedef {import('../types.js').Box} Box */

const MOST_SHARE = 0.25; // of the frame: anything larger, but for the ground, would cost more than it saves

/**
 * One canvas makes them all, which is much quicker than one for each. Debian 12's TypeScript does not know its class.
 * An older browser has none, and inks the whole map each time.
 * @type {HTMLCanvasElement & {transferToImageBitmap: () => ImageBitmap} | null}
 */
const press =
    'OffscreenCanvasRenderingContext2D' in window
        ? Reflect.construct(Reflect.get(window, 'OffscreenCanvas'), [1, 1])
        : null;
/** @type {Map<string, ImageBitmap>} */
let sprites = new Map();

/** @param {Box} box */
const areaOf = ([x0, y0, x1, y1]) => (x1 - x0) * (y1 - y0);

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Art} art
 * @param {Box} box  round all its ink
 * @param {Map<string, ImageBitmap>} earlier  sprites, from which it may take one
 */
function inkSprite(context, art, box, earlier) {
    if (!press) {
        inkArt(context, art);
        return;
    }
    const { a: scale, e: x, f: y } = context.getTransform();
    const left = Math.max(0, Math.floor(x + box[0] * scale) - 1);
    const top = Math.max(0, Math.floor(y + box[1] * scale) - 1);
    const width = Math.min(context.canvas.width, Math.ceil(x + box[2] * scale) + 1) - left;
    const height = Math.min(context.canvas.height, Math.ceil(y + box[3] * scale) + 1) - top;
    if (width <= 0 || height <= 0) return;
    const key = JSON.stringify([scale, x, y, width, height, art]);
    let sprite = sprites.get(key) || earlier.get(key);
    if (!sprite) {
        const own = contextOf(Object.assign(press, { width, height }));
        own.setTransform(scale, 0, 0, scale, x - left, y - top);
        inkArt(own, art);
        sprite = press.transferToImageBitmap();
    }
    earlier.delete(key);
    sprites.set(key, sprite);
    context.save();
    context.resetTransform();
    context.drawImage(sprite, left, top);
    context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context  measured in millimetres of the art's sheet
 * @param {Art} art
 */
export function inkBySprites(context, { frame, grain, plates, groups }) {
    const earlier = sprites;
    sprites = new Map();
    let start = 0;
    for (const { end, box, ground } of groups) {
        const art = { frame, grain, plates: plates.slice(start, end), groups: [] };
        if (ground || areaOf(box) < MOST_SHARE * areaOf(frame)) inkSprite(context, art, box, earlier);
        else inkArt(context, art);
        start = end;
    }
    inkArt(context, { frame, grain, plates: plates.slice(start), groups: [] });
    earlier.forEach(unused => unused.close());
}
