/* The strip under the map. It shows the piece in hand, or says how to use the tool; and else what to try first. */
import { button, counted, find, html, icon, part, renewChildren, setChildren, setValue } from '../dom.js';
import { Form } from '../forms.js';
import * as hand from '../map/hand.js';
import { dismissRemark, remark, sentence } from '../messages.js';
import * as work from '../work.js';

/** @typedef {import('../types.js').Piece} Piece */

const chooser = find('piece-chooser', HTMLSelectElement);
const form = new Form(
    (key, value) => hand.carry(work.selection.value, () => ({ is: 'type', key, value })),
    (key, value) => work.keepUnsent({ is: 'type', key, value }, work.selection.value),
);
const done = () => {
    hand.takeTool({ is: 'select' });
    hand.select(null);
};

/**
 * A button that lasts, and acts on whichever piece is in hand when it is pressed.
 * @param {string} name  of its icon
 * @param {string} label
 * @param {(piece: Piece) => void} action
 */
function pieceButton(name, label, action) {
    return button({}, () => work.selection.value && action(work.selection.value), icon(name), label);
}

const buttons = {
    reshape: pieceButton('points', 'Reshape', () =>
        hand.reshaping.value ? hand.stopReshaping() : hand.reshaping.set(true),
    ),
    point: pieceButton('points', 'Remove point', hand.removePoint),
    lock: pieceButton('lock', 'Lock', piece => work.act(now => ({ is: 'lock', locked: !now.locked }), piece)),
    duplicate: pieceButton('copy', 'Duplicate', piece => work.act({ is: 'duplicate' }, piece)),
    remove: pieceButton('bin', 'Delete', piece => work.act({ is: 'remove' }, piece)),
};
buttons.lock.title = 'A locked piece stays when you roll again';

/**
 * @param {string} words
 * @param {HTMLElement[]} actions
 */
function say(words, ...actions) {
    part('strip-words').textContent = words;
    part('strip-words').title = words; // which may be cut short
    setChildren(part('strip-buttons'), actions);
}

/** @param {Piece} piece  one that is hidden */
const tellHidden = piece => sentence(piece.hidden.replace(/`(.*?)`/g, '“$1”')).join('');

/** @param {Piece} piece */
function showPiece(piece) {
    const points = hand.showsPoints(piece);
    buttons.reshape.setAttribute('aria-pressed', String(points));
    buttons.lock.setAttribute('aria-pressed', String(piece.locked));
    buttons.lock.replaceChild(new Text(piece.locked ? 'Locked' : 'Lock'), buttons.lock.childNodes[1]);
    say(
        (piece.hidden && tellHidden(piece)) ||
            piece.note ||
            (points ? 'Drag a point to reshape it, or a small one to add a point.' : piece.about),
        ...(hand.canLosePoint(piece) ? [buttons.point] : []),
        ...(piece.can.includes('reshape') && !piece.line && piece.sort !== 'zone' ? [buttons.reshape] : []),
        .../** @type {const} */ (['lock', 'duplicate', 'remove'])
            .filter(name => piece.can.includes(name))
            .map(name => buttons[name]),
    );
}

const finish = button({ class: 'primary' }, hand.finishDrawing, 'Finish');
const cancel = button({}, done, 'Cancel');
const close = button({}, done, 'Done');
const stepBack = button({}, hand.takeBackPoint, 'Take back a point');
const drawInstead = button(
    {},
    () => {
        if (hand.tool.value.is === 'drop') hand.takeTool({ is: 'draw', item: hand.tool.value.item, points: [] });
    },
    icon('points'),
    'Draw its outline instead',
);

/** @param {hand.Tool} tool */
function showTool(tool) {
    finish.disabled = !hand.canFinish();
    stepBack.disabled = tool.is === 'draw' && tool.points.length === 0;
    if (tool.is === 'tape') say('Drag across the map to measure, or pick two points.', close);
    else if (tool.is === 'drop')
        say(
            `${tool.item.name}: pick its place on the map${tool.item.closed ? ', or drag a box of its size' : ''}.`,
            ...(tool.item.draws ? [drawInstead] : []),
            cancel,
        );
    else if (tool.is === 'draw' && tool.item.ground && tool.points.length === 0)
        say(`${tool.item.name}: draw loop after loop, one inside another. Or pick points round each.`, close);
    else if (tool.is === 'draw')
        say(
            `${tool.item.name}: pick points ${tool.item.closed ? 'round' : 'along'} it on the map, and then Finish. ` +
                (tool.item.closed ? 'Or drag a box.' : 'Or draw it in one stroke.'),
            stepBack,
            finish,
            cancel,
        );
    else if (hand.tracing.value) say('Drag the picture into place, and its corners and sides to size it.', close);
    else if (work.table.value && !work.table.value.rolls)
        say('Take pieces from Add, and drag any piece to move it. To copy a book’s map, go to the foot of Add.');
    else say('Drag any piece to move it. Roll again for another table, and download the pack when you like it.');
}

function show() {
    const table = work.table.value;
    const piece = work.view.value && work.view.value.table && work.selection.value;
    part('strip').classList.toggle('has-piece', Boolean(piece));
    part('strip').classList.toggle('has-tool', hand.tool.value.is !== 'select' || hand.tracing.value !== null);
    setValue(chooser, piece && table ? String(table.pieces.indexOf(piece)) : '');
    form.show(part('strip-fields'), piece ? piece.fields : []);
    if (piece) showPiece(piece);
    else showTool(hand.tool.value);
}

/** A piece that cannot be seen looks lost, so the player is told at once, whatever hid it. */
function watchForHidden() {
    /** @type {string[]} */
    let known = [];
    const words = html('span');
    work.table.follow(table => {
        const hidden = table ? table.pieces.filter(piece => piece.hidden) : [];
        const [fresh, ...more] = hidden.filter(piece => !known.includes(piece.hidden));
        known = hidden.map(piece => piece.hidden);
        if (!hidden.length && words.isConnected) dismissRemark();
        if (!fresh) return;
        const others = more.length ? ` Advice lists ${counted(more.length, 'other hidden piece')}.` : '';
        words.textContent = tellHidden(fresh) + others;
        remark(words, { action: ['Pick it up', () => pick(work.latest(fresh))] });
    });
}

/** @param {Piece | null} piece */
function pick(piece) {
    hand.finishDrawing();
    hand.takeTool({ is: 'select' });
    hand.select(piece);
}

export function startStrip() {
    watchForHidden();
    chooser.addEventListener('change', () =>
        pick(work.table.value && chooser.value ? work.table.value.pieces[Number(chooser.value)] : null),
    );
    work.table.follow(table =>
        renewChildren(chooser, [
            html('option', { value: '' }, 'Pick a piece…'),
            ...(table ? table.pieces : []).map((piece, i) =>
                html('option', { value: i }, piece.label ? `${piece.label} · ${piece.title}` : piece.title),
            ),
        ]),
    );
    [work.view, work.selection, hand.tool, hand.reshaping, hand.pickedPoint, hand.tracing].forEach(signal =>
        signal.follow(show),
    );
}
