/* Puts the core's pictures on a canvas. The core has painted them: this only inks each plate. */
import { html } from './dom.js';

/** @typedef {import('./types.js').Art} Art */
/** @typedef {import('./types.js').Picture} Picture */
/** @typedef {import('./types.js').View} View */

/** @type {WeakMap<import('./types.js').Plate, Path2D>} */
const paths = new WeakMap();

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('this browser has no canvas');
    return context;
}

/** @param {Picture} picture */
const platesOf = ({ art, marks }) => [...art.plates, ...marks.plates];

/**
 * A gesture changes few plates, so the core need not send the paths of the rest, nor the page read them again.
 * @param {Picture | null} earlier
 * @param {(known: Record<string, 1>) => Promise<View>} askFor  given the ids of the paths that may be left out
 */
export async function withKnownPaths(earlier, askFor) {
    const plates = earlier ? platesOf(earlier) : [];
    const known = new Map(plates.map(plate => [plate.id || plate.path, paths.get(plate)]));
    const view = await askFor(Object.fromEntries(plates.flatMap(({ id }) => (id ? [[id, 1]] : []))));
    for (const plate of view.table ? platesOf(view.table.picture) : []) {
        paths.set(plate, known.get(plate.id || plate.path) || new Path2D(plate.path));
        if (plate.id) plate.path = undefined; // so that the same plate is always written the same, as a sprite's key
    }
    return view;
}

/**
 * @param {CanvasRenderingContext2D} context  measured in millimetres of the art's sheet
 * @param {Art} art
 */
export function inkArt(context, { frame, grain, plates }) {
    const { a: scale, e: left, f: top } = context.getTransform();
    // On whole pixels, since a clip with soft edges slows all that is drawn within it.
    const [x0, y0, x1, y1] = frame.map((mm, i) => {
        const origin = i % 2 ? top : left;
        return (Math.round(origin + mm * scale) - origin) / scale;
    });
    context.save();
    context.beginPath();
    context.rect(x0, y0, x1 - x0, y1 - y0);
    context.clip();
    context.scale(grain, grain);
    for (const plate of plates) {
        const path = paths.get(plate) || new Path2D(plate.path);
        paths.set(plate, path);
        context.save();
        if (plate.clip) context.clip(new Path2D(plate.clip));
        context.globalAlpha = 1 - (plate.sheer || 0);
        if (plate.fill) {
            context.fillStyle = plate.fill;
            context.fill(path);
        }
        if (plate.line && plate.width) {
            context.strokeStyle = plate.line;
            context.lineWidth = plate.width / grain;
            context.lineCap = plate.square ? 'butt' : 'round';
            context.lineJoin = plate.square ? 'miter' : 'round';
            context.setLineDash((plate.dash || []).map(length => length / grain));
            context.stroke(path);
        }
        context.restore();
    }
    context.restore();
}

/**
 * @param {Art} art  whose frame starts at the origin
 * @param {number} width  in the page's pixels
 */
export function smallPicture(art, width) {
    const scale = (width * Math.max(2, devicePixelRatio)) / art.frame[2];
    const canvas = html('canvas', {
        width: Math.round(art.frame[2] * scale),
        height: Math.round(art.frame[3] * scale),
        'aria-hidden': 'true',
    });
    const context = contextOf(canvas);
    context.scale(scale, scale);
    inkArt(context, art);
    return canvas;
}

/**
 * As an address, to store.
 * @param {HTMLCanvasElement} canvas  which is put on white paper, since a JPEG would be black wherever it is clear
 */
export function jpegOf(canvas) {
    const context = Object.assign(contextOf(canvas), {
        fillStyle: '#fff',
        globalCompositeOperation: 'destination-over',
    });
    context.setTransform();
    context.fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/jpeg', 0.8);
}
