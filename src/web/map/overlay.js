/* What the editor draws over the map: the selection and its grips, measurements, and marks on the pieces at fault. */
import { find, renewChildren, svg } from '../dom.js';
import * as work from '../work.js';
import { camera, toScreen } from './camera.js';
import { between, carried, distance, minus, plus, times } from './geometry.js';
import { frameOf, gripsOf } from './grips.js';
import * as hand from './hand.js';

/** @typedef {import('../types.js').Piece} Piece */
/** @typedef {import('../types.js').Point} Point */
/** @typedef {import('../types.js').Table} Table */

let frame = 0;

/**
 * @param {string} look  a class in the style sheet
 * @param {Point[]} points  on the table
 */
function shape(look, points, closed = true) {
    return svg(closed ? 'polygon' : 'polyline', {
        class: look,
        points: points.map(point => toScreen(point).map(n => n.toFixed(1))).join(' '),
    });
}

/** @type {(look: string, at: Point, radius: number) => SVGElement} */
function dot(look, at, radius) {
    const [cx, cy] = toScreen(at);
    return svg('circle', { class: look, cx, cy, r: radius });
}

/** @type {(name: string, at: Point, offset: Point, radius: number) => SVGElement[]} */
function badge(name, at, offset, radius) {
    const side = 1.4 * radius;
    const [x, y] = plus(toScreen(at), offset);
    return [
        svg('circle', { class: `badge ${name}`, cx: x, cy: y, r: radius }),
        svg('use', {
            class: `sign ${name}`,
            href: `#icon-${name}`,
            x: x - side / 2,
            y: y - side / 2,
            width: side,
            height: side,
        }),
    ];
}

/** @type {(words: string, at: Point, lift?: number) => SVGElement} */
function figure(words, at, lift = 0) {
    const [x, y] = toScreen(at);
    return svg('text', { class: 'figure', x, y: y + 5 - lift }, words);
}

/** @type {(from: Point, to: Point) => SVGElement[]} */
function measure(from, to) {
    return distance(from, to) < 1
        ? []
        : [
              shape('measure halo', [from, to], false),
              shape('measure', [from, to], false),
              dot('measure-end', from, 3),
              dot('measure-end', to, 3),
              figure(
                  hand.tapeReading(distance(from, to)),
                  between(from, to),
                  Math.abs(from[1] - to[1]) < Math.abs(from[0] - to[0]) ? 12 : 0,
              ),
          ];
}

/**
 * To the two nearest edges, as the setup sheet measures.
 * @type {(table: Table, at: Point) => SVGElement[]}
 */
function toEdges({ size }, at) {
    return [
        ...measure(at, [at[0] < size[0] / 2 ? 0 : size[0], at[1]]),
        ...measure(at, [at[0], at[1] < size[1] / 2 ? 0 : size[1]]),
    ];
}

/**
 * A twin lies at the image of each point, half a turn about the middle or across it.
 * @type {(table: Table, piece: Piece, outline: Point[]) => SVGElement[]}
 */
function twinOf(table, piece, outline) {
    const twin = table.pieces[piece.twin];
    return twin && twin !== piece
        ? [
              shape(
                  'twin',
                  outline.map(([x, y]) => [
                      table.mirrors[0] ? table.size[0] - x : x,
                      table.mirrors[1] ? table.size[1] - y : y,
                  ]),
              ),
          ]
        : [];
}

/** @type {(table: Table, shown: hand.Preview) => SVGElement[]} */
function drawPreview(table, { piece, motion, points }) {
    if (!motion) {
        const moved = (points || [])[hand.pickedPoint.value];
        return [
            shape('rubber', points || [], piece.closed),
            ...(points || []).map(point => dot('grip point', point, 5)),
            ...(moved ? toEdges(table, moved) : []),
        ];
    }
    const outline = piece.outline.map(point => carried(motion, piece.angle, point));
    const at = carried(motion, piece.angle, piece.at);
    const [x0, y0, x1, y1] = piece.extent;
    const words = motion.turn
        ? `${Math.round(piece.angle + motion.turn + 720) % 360}°`
        : motion.stretch.some(factor => factor !== 1) &&
          `${hand.tapeReading((x1 - x0) * motion.stretch[0])} × ${hand.tapeReading((y1 - y0) * motion.stretch[1])}`;
    return [
        ...twinOf(table, piece, outline),
        shape('selected', outline),
        ...(words ? [figure(words, at)] : toEdges(table, at)),
    ];
}

/** @type {(table: Table, piece: Piece) => SVGElement[]} */
function drawSelection(table, piece) {
    const grips = gripsOf(piece);
    const frameCorners = frameOf(piece);
    const middle = between(frameCorners[0], frameCorners[2]);
    return [
        ...twinOf(table, piece, piece.outline),
        shape('selected halo', piece.outline),
        shape('selected', piece.outline),
        ...(grips.some(grip => grip.is === 'size' || grip.is === 'turn') ? [shape('frame', frameCorners)] : []),
        ...grips.flatMap(({ is, at, point }) => {
            const [x, y] = toScreen(at);
            if (is === 'size')
                return [svg('rect', { class: 'grip size', x: x - 4.5, y: y - 4.5, width: 9, height: 9 })];
            if (is !== 'turn')
                return [
                    dot(
                        `grip ${is}${is === 'point' && point === hand.pickedPoint.value ? ' picked' : ''}`,
                        at,
                        is === 'new-point' ? 3.5 : 5.5,
                    ),
                ];
            const inward = times(minus(middle, at), 30 / camera.value.scale / distance(middle, at));
            return [shape('frame', [at, plus(at, inward)], false), ...badge('turn', at, [0, 0], 10)];
        }),
    ];
}

/** @type {(table: Table) => SVGElement[]} */
function drawTool(table) {
    const tool = hand.tool.value;
    const cursor = hand.cursor.value;
    const aim = cursor ? [dot('cursor', cursor, 7)] : [];
    if (tool.is === 'tape') {
        const to = tool.to || cursor;
        return [
            ...(tool.from ? [dot('measure-end', tool.from, 3)] : []),
            ...(tool.from && to ? measure(tool.from, to) : []),
            ...aim,
        ];
    }
    if (tool.is === 'select') return [];
    const { points, trail = [] } = tool;
    if (tool.is === 'drop' && points.length) {
        const [across, up] = minus(points[2], points[0]).map(side => hand.tapeReading(Math.abs(side)));
        return [shape('rubber', points), figure(`${across} × ${up}`, between(points[0], points[2]))];
    }
    return [
        shape('rubber', [...points, ...(trail.length || !cursor ? trail : [cursor])], tool.item.closed),
        ...points.map(point => dot('grip point', point, 5)),
        ...(cursor ? toEdges(table, cursor) : []),
        ...aim,
    ];
}

/** @type {(table: Table) => SVGElement[]} */
function drawStates(table) {
    const diagnostics = work.view.value ? work.view.value.diagnostics : [];
    const troubled = [...new Set(diagnostics.flatMap(diagnostic => diagnostic.pieces || []))].map(
        index => table.pieces[index],
    );
    const lifted = hand.preview.value && hand.preview.value.piece;
    const locked = table.pieces.filter(
        piece => piece.locked && piece.can.includes('lock') && table.rolls && piece !== lifted,
    );
    return [
        ...troubled
            .filter(piece => piece && piece !== lifted)
            .flatMap(piece => [shape('trouble', piece.outline), ...badge('warning', piece.at, [-14, -14], 8)]),
        ...locked.flatMap(piece => badge('lock', piece.at, [14, -14], 7.5)),
    ];
}

function draw() {
    const table = work.table.value;
    const piece = hand.held();
    const hovered = hand.hovered.value;
    frame = 0;
    if (!table) {
        find('overlay', SVGSVGElement).replaceChildren();
        return;
    }
    renewChildren(find('overlay', SVGSVGElement), [
        ...drawStates(table),
        ...(hovered && hovered !== piece && !hand.preview.value ? [shape('hovered', hovered.outline)] : []),
        ...(hand.preview.value ? drawPreview(table, hand.preview.value) : piece ? drawSelection(table, piece) : []),
        ...drawTool(table),
    ]);
}

export function startOverlay() {
    const drawSoon = () => {
        frame = frame || requestAnimationFrame(draw);
    };
    [
        work.view,
        work.selection,
        camera,
        hand.tool,
        hand.preview,
        hand.hovered,
        hand.cursor,
        hand.reshaping,
        hand.pickedPoint,
        hand.tracing,
    ].forEach(signal => signal.follow(drawSoon));
}
