/* The keyboard. All that a pointer can do on the map has a key, which the help in index.html lists. */
import { host } from '../core.js';
import { part } from '../dom.js';
import * as work from '../work.js';
import { fit, pan, screenSize, toTable, zoom } from './camera.js';
import { between, minus, plus, stillAt, times } from './geometry.js';
import * as hand from './hand.js';
import { cancelPress } from './pointer.js';

/** @typedef {import('../types.js').Piece} Piece */
/** @typedef {import('../types.js').Point} Point */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * One snap, or a fifth of one with snapping off; and ten of those with Shift.
 * @type {(way: Point, event: KeyboardEvent) => Point}
 */
function stride(way, event) {
    const step = work.table.value ? work.table.value.unit.snap : 0;
    return times(way, (step * (event.shiftKey ? 10 : 1)) / (hand.snapping.value ? 1 : 5));
}

/** @type {(piece: Piece, change: (points: Point[], picked: number) => Point[]) => void} */
function changePoints(piece, change) {
    const picked = hand.pickedPoint.value;
    work.act(now => ({ is: 'reshape', points: change(now.points, Math.min(picked, now.points.length - 1)) }), piece);
}

/** @type {(piece: Piece, motion: Partial<import('../types.js').Motion>) => void} */
function nudge(piece, motion) {
    if (piece.sort === 'picture') hand.commit({ piece, motion: { ...stillAt(piece.at), ...motion } });
    else
        hand.carry(piece, now => {
            const shift = minus(hand.onTable(plus(now.at, motion.shift || [0, 0]), true), now.at);
            return { is: 'move', ...motion, shift };
        });
}

/** @param {number} by */
function selectNext(by) {
    if (hand.isDrawing()) return;
    const pieces = work.table.value ? work.table.value.pieces : [];
    const at = work.selection.value ? pieces.indexOf(work.selection.value) : Math.min(0, -by);
    hand.takeTool({ is: 'select' });
    hand.select(pieces[(at + by + pieces.length) % pieces.length] || null);
}

/** @type {(piece: Piece, key: string, event: KeyboardEvent) => boolean} */
function keyOnPiece(piece, key, event) {
    const way = ARROWS[key];
    const onPoint = hand.showsPoints(piece) && hand.pickedPoint.value >= 0;
    const count = piece.points.length;
    if (way && onPoint) {
        changePoints(piece, (points, picked) =>
            points.map((at, i) => (i === picked ? hand.onTable(plus(at, stride(way, event)), true) : at)),
        );
    } else if (way && piece.can.includes('move')) {
        nudge(piece, { shift: stride(way, event) });
    } else if (key === 'r' && piece.can.includes('turn')) {
        nudge(piece, { turn: (event.shiftKey ? -1 : 1) * (hand.snapping.value ? 15 : 1) });
    } else if ((key === ',' || key === '.') && piece.can.includes('reshape')) {
        hand.reshaping.set(true);
        hand.pickedPoint.set(
            (Math.max(hand.pickedPoint.value, key === ',' ? 0 : -1) + (key === ',' ? count - 1 : 1)) % count,
        );
    } else if (key === 'a' && onPoint) {
        changePoints(piece, (points, picked) => {
            const after = Math.min(picked, points.length - (piece.closed ? 1 : 2));
            return [
                ...points.slice(0, after + 1),
                between(points[after], points[(after + 1) % points.length]),
                ...points.slice(after + 1),
            ];
        });
    } else if ((key === 'Delete' || key === 'Backspace') && hand.canLosePoint(piece)) {
        hand.removePoint(piece);
    } else if ((key === 'Delete' || key === 'Backspace') && piece.can.includes('remove')) {
        work.act({ is: 'remove' }, piece);
    } else if (key === 'd' && piece.can.includes('duplicate')) {
        work.act({ is: 'duplicate' }, piece);
    } else if (key === 'l' && piece.can.includes('lock')) {
        work.act(now => ({ is: 'lock', locked: !now.locked }), piece);
    } else {
        return false;
    }
    return true;
}

/** @type {(key: string, event: KeyboardEvent) => boolean} */
function keyOnTool(key, event) {
    const tool = hand.tool.value;
    const way = ARROWS[key];
    const at = hand.cursor.value || hand.onTable(toTable(times(screenSize(), 0.5)));
    if (way) hand.cursor.set(hand.onTable(plus(at, stride(way, event)), true));
    else if (key === 'Enter' && tool.is === 'draw') hand.finishDrawing();
    else if (key === ' ' || key === 'Enter') hand.useTool(at, 0);
    else if ((key === 'Backspace' || key === 'Delete') && tool.is === 'draw') hand.takeBackPoint();
    else return false;
    return true;
}

/** @type {(key: string) => boolean} */
function keyOnMap(key) {
    const way = ARROWS[key];
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
        '+': () => zoom(1.4),
        '=': () => zoom(1.4),
        '-': () => zoom(1 / 1.4),
        0: fit,
        n: () => selectNext(1),
        p: () => selectNext(-1),
    };
    const action = way ? () => pan([-60 * way[0], 60 * way[1]]) : actions[key];
    if (action) action();
    return Boolean(action);
}

function escape() {
    if (cancelPress()) return;
    if (hand.tool.value.is !== 'select') hand.takeTool({ is: 'select' });
    else if (hand.reshaping.value || hand.pickedPoint.value >= 0) hand.stopReshaping();
    else hand.select(null);
}

/** A box sends what was typed in it when it is left, so it is left for a moment. The Text tab sends as it goes. */
function sendBox() {
    const box = document.activeElement;
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) || box === part('text')) return;
    const { selectionStart, selectionEnd } = box;
    box.blur();
    box.focus();
    if (selectionStart !== null) box.setSelectionRange(selectionStart, selectionEnd);
}

/**
 * No key may act on what the pointer is still moving or drawing, but to take some of it back.
 * @type {(key: string) => boolean}
 */
function keyInDrag(key) {
    if (key === 'Backspace' || key === 'Delete') hand.travel(-1);
    return key.length === 1 || key in ARROWS || ['Backspace', 'Delete', 'Enter'].includes(key);
}

/** @type {(key: string, event: KeyboardEvent, typing: boolean) => boolean} */
function shortcut(key, event, typing) {
    const piece = hand.held();
    const ownUndo = typing && event.target !== part('text'); // a small box has the browser's
    if (key === 's') {
        sendBox();
        (event.shiftKey ? host.saveAs : host.save)();
    } else if ((key === 'z' || key === 'y') && !ownUndo) {
        hand.travel(key === 'y' || event.shiftKey ? 1 : -1);
    } else {
        return key === 'd' && !typing && !hand.underWay.value && piece !== null && keyOnPiece(piece, key, event);
    }
    return true;
}

/** @param {KeyboardEvent} event */
function respond(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const target = event.target instanceof Element ? event.target : document.body;
    const typing = target.matches('input[type=text], textarea');
    const piece = hand.held();
    if (document.querySelector('dialog[open]') || event.altKey) return false;
    if (event.ctrlKey || event.metaKey) return shortcut(key, event, typing);
    if (key === 'Escape' && !typing) escape();
    if (hand.underWay.value) return keyInDrag(key);
    // After a press on one of the map's own buttons, the keys are still for the map; but not those that work a button.
    if (
        target.matches('input, textarea, select, [role=tab]') ||
        (target.matches('button, summary') && (key === ' ' || key === 'Enter')) ||
        (target.closest('aside') && !target.closest('#palette'))
    )
        return false;
    return (
        (hand.tool.value.is === 'select' ? piece !== null && keyOnPiece(piece, key, event) : keyOnTool(key, event)) ||
        keyOnMap(key)
    );
}

export function startKeys() {
    document.addEventListener('keydown', event => event.key && respond(event) && event.preventDefault());
}
