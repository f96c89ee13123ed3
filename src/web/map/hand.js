/* What the player has in hand, and is doing with it. The pointer and the keys change this, and the map shows it. */
import { isRemarking, remark } from '../messages.js';
import { preference } from '../preferences.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';
import { camera } from './camera.js';
import { clamp, distance, gapTo } from './geometry.js';
import { untangled } from './stroke.js';

/** @typedef {import('../types.js').Gesture} Gesture */
/** @typedef {import('../types.js').Motion} Motion */
/** @typedef {import('../types.js').PaletteItem} PaletteItem */
/** @typedef {import('../types.js').Piece} Piece */
/** @typedef {import('../types.js').Point} Point */

/**
 * A piece to drop has points only while a box is being dragged for it. A drawing has a `trail` while a stroke is under
 * way, and keeps the points that Undo took from it in `undone`, the latest last.
 * @typedef {{is: 'select'} | {is: 'tape', from?: Point, to?: Point}
 *     | {is: 'drop' | 'draw', item: PaletteItem, points: Point[], trail?: Point[], undone?: Point[]}} Tool
 */

/**
 * A change that is under way, or that the core has yet to answer. The page shows it with no request.
 * @typedef {{piece: Piece, motion?: Motion, points?: Point[]}} Preview
 */

const EDGE_PULL = 12; // pixels within which a point goes to the table's edge
const MOST_EDGE_PULL_MM = 38; // however small the map is
const SAME_POINT_MM = 25; // any further from the last, and a tap is for a new point, however wide the finger

export const tool = new Signal(/** @type {Tool} */ ({ is: 'select' }));
export const preview = new Signal(/** @type {Preview | null} */ (null));
export const hovered = new Signal(/** @type {Piece | null} */ (null));
/** Where the next point would go, on the table. */
export const cursor = new Signal(/** @type {Point | null} */ (null));
/** Whether an area shows its points, and which point is picked. */
export const reshaping = new Signal(false);
export const pickedPoint = new Signal(-1);
export const snapping = preference('snapping', true);
export const pressed = new Signal(false);
/** The picture to trace over, while it is being moved. It is no part of the scenario. */
export const tracing = new Signal(/** @type {{piece: Piece, move: (motion: Motion) => void} | null} */ (null));
/** While the pointer drags or draws: what Undo does to that. */
export const underWay = new Signal(/** @type {(() => void) | null} */ (null));

/**
 * What was clear of the selected piece when the player took it up. To be pushed under those does not pick them up.
 * @type {{piece: Piece, clear: Piece[]} | null}
 */
let taken = null;

export const handBusy = () => pressed.value;

/** The piece that has handles. */
export const held = () => (tracing.value ? tracing.value.piece : work.selection.value);

/** @param {Piece} piece */
export const showsPoints = piece =>
    piece.can.includes('reshape') && (reshaping.value || piece.line || piece.sort === 'zone');

export function stopReshaping() {
    reshaping.set(false);
    pickedPoint.set(-1);
}

/** @param {Piece | null} piece */
export function select(piece) {
    if (piece !== work.selection.value) {
        const pieces = work.table.value ? work.table.value.pieces : [];
        taken = piece && { piece, clear: pieces.filter(other => gapTo(piece.outline, other.at) > 0) };
        stopReshaping();
    }
    tracing.set(null);
    work.selection.set(piece);
}

/**
 * A gesture that may move a piece, and so what stands on it. One that is new, and was never taken up, carries nothing.
 * @param {Piece | null} piece
 * @param {(now: Piece) => Gesture} gesture
 */
export function carry(piece, gesture) {
    const since = taken;
    return work.act(now => {
        const pieces = work.table.value ? work.table.value.pieces : [];
        const clear = new Set(since && work.latest(since.piece) === now ? since.clear.map(work.latest) : pieces);
        return { ...gesture(now), bystanders: pieces.flatMap((other, i) => (clear.has(other) ? [i] : [])) };
    }, piece);
}

/** @param {Tool} next */
export function takeTool(next) {
    if (next.is !== 'select') select(null);
    cursor.set(null);
    tool.set(next);
}

/**
 * @param {number} mm
 * @param {boolean} free  whatever the setting
 */
export function snapped(mm, free = false) {
    const step = work.table.value && snapping.value && !free ? work.table.value.unit.snap : 0;
    return step ? Math.round(mm / step) * step : mm;
}

/**
 * On the table, and on its edge if it is near that.
 * @type {(point: Point, free?: boolean) => Point}
 */
export function onTable(point, free = false) {
    const size = work.table.value ? work.table.value.size : point;
    const pull = free ? 0 : Math.min(EDGE_PULL / camera.value.scale, MOST_EDGE_PULL_MM);
    const [x, y] = point.map((mm, i) =>
        mm < pull ? 0 : mm > size[i] - pull ? size[i] : clamp(snapped(mm, free), 0, size[i]),
    );
    return [x, y];
}

/**
 * As a tape would read: to an eighth of an inch, or a millimetre.
 * @param {number} mm
 */
export function tapeReading(mm) {
    const unit = work.table.value ? work.table.value.unit : { mm: 1, mark: '' };
    if (unit.mm < 20) return `${Math.round((mm / unit.mm) * 10) / 10}${unit.mark}`;
    const eighths = Math.round((mm / unit.mm) * 8);
    const fraction = ['', '⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'][eighths % 8];
    return `${eighths >= 8 || !fraction ? Math.floor(eighths / 8) : ''}${fraction}${unit.mark}`;
}

/**
 * Sends what the preview shows. It stays until the map that replaces it has come.
 * @param {Preview} shown
 */
export async function commit(shown) {
    const { piece, motion, points } = shown;
    preview.set(shown);
    if (tracing.value && piece.sort === 'picture' && motion) tracing.value.move(motion);
    else await carry(piece, () => (points ? { is: 'reshape', points } : { is: 'move', ...motion }));
    if (preview.value === shown) preview.set(null);
}

/**
 * @param {PaletteItem} item
 * @param {Point[]} points
 * @param {Point} [size]  east and north, for a piece that is dropped
 */
export async function add(item, points, size) {
    const { sort, kind, force } = item;
    takeTool(item.ground ? { is: 'draw', item, points: [] } : { is: 'select' });
    stopReshaping();
    const fords = () => (work.table.value ? work.table.value.pieces.filter(piece => piece.kind === 'ford').length : 0);
    const before = fords();
    await work.act({ is: 'add', sort, kind, force, points, size });
    // In a refight, a crossing that nobody asked for would change the battle.
    if (sort === 'feature' && fords() > before && !isRemarking())
        remark('It has been given a ford, so that troops can cross. You can move that or delete it.');
}

/** Whether the line or outline in hand has points enough. */
export const canFinish = () => tool.value.is === 'draw' && tool.value.points.length >= (tool.value.item.closed ? 3 : 2);

/** Whether a line or outline has been begun. */
export const isDrawing = () => tool.value.is === 'draw' && (tool.value.points.length > 0 || Boolean(tool.value.trail));

/**
 * It is also called when the player turns to something else, so that a drawing is lost only by Cancel. One that the
 * core refuses comes back to hand, to be put right.
 */
export async function finishDrawing() {
    const drawn = tool.value;
    if (drawn.is !== 'draw' || !canFinish()) return;
    let before = work.view.value;
    work.inTurn(() => {
        before = work.view.value;
    });
    await add(drawn.item, untangled(drawn.points, drawn.item.closed, 1 / camera.value.scale));
    if (work.table.value && work.view.value === before && !isDrawing() && !pressed.value) takeTool(drawn);
}

/**
 * Whether a tap is on the last point, or on the first of an outline. A wide finger must not end a small drawing early.
 * @type {(drawn: {item: PaletteItem, points: Point[]}, at: Point, reach: number) => boolean}
 */
function endsDrawing({ item, points }, at, reach) {
    if (points.length === 0) return false;
    const shortest = Math.min(...points.slice(1).map((point, i) => distance(point, points[i])));
    return (
        distance(points[points.length - 1], at) <= Math.min(reach, SAME_POINT_MM) ||
        (item.closed && points.length > 2 && distance(points[0], at) <= Math.min(reach, shortest / 2))
    );
}

/**
 * What a click, a tap or the space bar does with a tool.
 * @param {Point} at
 * @param {number} reach  within which it is on an earlier point, in millimetres
 */
export function useTool(at, reach) {
    const now = tool.value;
    if (now.is === 'drop') {
        add(now.item, [at]);
    } else if (now.is === 'tape') {
        tool.set(now.from && !now.to ? { ...now, to: at } : { is: 'tape', from: at });
    } else if (now.is === 'draw') {
        if (endsDrawing(now, at, reach)) finishDrawing();
        else tool.set({ is: 'draw', item: now.item, points: [...now.points, at] });
    }
}

export function takeBackPoint() {
    const now = tool.value;
    if (now.is === 'draw' && now.points.length)
        tool.set({ ...now, points: now.points.slice(0, -1), undone: [...(now.undone || []), ...now.points.slice(-1)] });
}

/** The points that Redo would put back. */
const undone = () => (tool.value.is === 'draw' && tool.value.undone) || [];

/**
 * Whatever is half made comes first, and the battle's own history only when there is none.
 * @param {number} by  −1 to undo, and 1 to redo
 */
export function travel(by) {
    const now = tool.value;
    if (underWay.value) {
        if (by < 0) underWay.value();
    } else if (by > 0 && now.is === 'draw' && undone().length) {
        tool.set({ ...now, points: [...now.points, ...undone().slice(-1)], undone: undone().slice(0, -1) });
    } else if (isDrawing()) {
        if (by < 0) takeBackPoint();
    } else {
        if (now.is === 'draw') tool.set({ ...now, undone: [] });
        work.travel(by);
    }
}

/** Whether there is anything to undo, and to redo. */
export const canTravel = () => [isDrawing() || work.canUndo(), undone().length > 0 || (!isDrawing() && work.canRedo())];

/** @param {Piece} piece */
export const canLosePoint = piece =>
    showsPoints(piece) &&
    pickedPoint.value >= 0 &&
    pickedPoint.value < piece.points.length &&
    piece.points.length > (piece.closed ? 3 : 2);

/** @param {Piece} piece */
export function removePoint(piece) {
    const points = piece.points.filter((_, i) => i !== pickedPoint.value);
    pickedPoint.set(-1);
    commit({ piece, points });
}

work.selection.follow(() => tool.value.is !== 'select' && work.selection.set(null));
work.table.follow(table => {
    if (!table) tool.set({ is: 'select' }); // a drawing belongs to its battle
    hovered.set(null);
    if (!pressed.value) preview.set(null);
});
