/* How this table was chosen: the cards that each force drew, or a method's throws. */
import { smallPicture } from '../art.js';
import { button, html, part } from '../dom.js';
import * as hand from '../map/hand.js';
import * as work from '../work.js';
import { palette } from './palette.js';
import { tab } from './tabs.js';

/** @type {Map<HTMLElement, string>} */
const kinds = new Map();

/** The pictures come with the palette, and may be late. Each takes the place that its card has kept for it. */
function showPictures() {
    for (const [card, kind] of kinds) {
        const item = palette.value.items.find(other => other.sort === 'feature' && other.kind === kind);
        if (item && item.art) card.children[0].replaceWith(smallPicture(item.art, 86));
    }
}

/** @type {(card: import('../types.js').Card, piece: import('../types.js').Piece | undefined) => HTMLElement} */
function showCard({ kind, name, blank }, piece) {
    const face = [
        html('span', { class: 'plain' }),
        html('span', {}, piece ? `${piece.label} · ${name}` : blank ? name : `${name}, not laid`),
    ];
    const card = piece
        ? button({ class: 'tile' }, () => hand.select(piece), ...face)
        : html('div', { class: 'tile absent' }, ...face);
    kinds.set(card, kind);
    return card;
}

function show() {
    const table = work.table.value;
    if (!table) part('panel-cards').replaceChildren();
    if (!table || tab.value !== 'cards') return;
    kinds.clear();
    const hands = table.hands.flatMap(({ force, cards }) => [
        html('h2', {}, `${force} drew`),
        cards.length
            ? html('div', { class: 'tiles' }, ...cards.map(card => showCard(card, table.pieces[card.piece])))
            : html('p', {}, 'No cards.'),
    ]);
    const story = table.story.map(([lead, words]) => html('p', {}, html('b', {}, lead), ' ', words));
    part('panel-cards').replaceChildren(
        ...hands,
        ...story,
        html(
            'p',
            { class: 'aside' },
            hands.length + story.length
                ? `Seed ${table.seed}. Lock the pieces that you like, and roll again for the rest.`
                : 'This table is laid by hand, with no cards or dice.',
        ),
    );
    showPictures();
}

export function startCards() {
    work.table.follow(show);
    tab.follow(show);
    palette.follow(showPictures);
}
