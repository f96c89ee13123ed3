/* The pieces that can be added. One is picked and then put on the map, or dragged straight there. */
import { smallPicture } from '../art.js';
import { ask } from '../core.js';
import { button, html, icon, part } from '../dom.js';
import { screenPoint, toTable } from '../map/camera.js';
import * as hand from '../map/hand.js';
import { complain } from '../messages.js';
import { Signal, oneAtATime } from '../signal.js';
import * as work from '../work.js';
import { tab } from './tabs.js';

/** @typedef {import('../types.js').PaletteItem} PaletteItem */

const HOLD_MS = 250;

export const palette = new Signal({ stamp: '', items: /** @type {PaletteItem[]} */ ([]) });
/** @type {Map<PaletteItem, HTMLElement>} */
const tiles = new Map();

/** @param {PaletteItem} item */
const take = item => hand.takeTool({ is: item.drops ? 'drop' : 'draw', item, points: [] });

const inHand = () => ('item' in hand.tool.value ? hand.tool.value.item : null);

/** @param {PointerEvent} event */
function overMap(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    return under && under.closest('#map') ? hand.onTable(toTable(screenPoint(event))) : null;
}

/** @param {PaletteItem} item */
function makeTile(item) {
    let dragged = false;
    const tile = button(
        { class: 'tile', 'aria-pressed': 'false' },
        () => {
            if (dragged) return;
            if (inHand() === item) {
                hand.takeTool({ is: 'select' });
            } else {
                take(item);
                part('map').focus();
            }
        },
        item.art
            ? smallPicture(item.art, 86)
            : html('span', { class: `plain side-${(item.force || 0) % 2}` }, icon(item.sort)),
        html('span', {}, item.name),
    );
    tile.addEventListener('pointerdown', event => {
        dragged = false;
        tile.setPointerCapture(event.pointerId);
    });
    tile.addEventListener('pointermove', event => {
        const at = tile.hasPointerCapture(event.pointerId) && overMap(event);
        if (at && !dragged) {
            hand.finishDrawing();
            take(item);
        }
        dragged = dragged || Boolean(at);
        if (dragged && tile.hasPointerCapture(event.pointerId)) hand.cursor.set(at || null);
    });
    tile.addEventListener('pointerup', event => {
        const at = dragged && overMap(event);
        if (at) {
            hand.useTool(at, 0);
            part('map').focus();
        }
        setTimeout(() => {
            dragged = false;
        }); // after the click that follows
    });
    tiles.set(item, tile);
    return tile;
}

/** It is asked for only when it is to be seen, since it has a picture of every terrain. */
export const updatePalette = oneAtATime(part('palette'), async () => {
    const view = work.view.value;
    if (!view || !view.table || view.table.palette === palette.value.stamp || !['add', 'cards'].includes(tab.value))
        return;
    palette.set({ stamp: '', items: [] }); // the old tiles are about to move, or to mean something else
    const answer = await ask('palette', { text: view.text }).catch(complain);
    if (answer) palette.set({ stamp: view.table.palette, items: answer.items });
});

/** Under the map, a finger that goes up the palette scrolls it. One that rests on a tile first drags the tile. */
function startHolding() {
    let touchedAt = 0;
    part('palette').addEventListener('pointerdown', event => {
        touchedAt = event.target instanceof HTMLButtonElement ? event.timeStamp : Infinity;
    });
    part('palette').addEventListener(
        'touchmove',
        event => event.cancelable && event.timeStamp - touchedAt > HOLD_MS && event.preventDefault(),
        { passive: false },
    );
}

const searchBox = () => /** @type {HTMLInputElement} */ (part('palette-search'));
const groupMenu = () => /** @type {HTMLSelectElement} */ (part('palette-group'));

/** @param {string} text */
const folded = text => text.toLowerCase().replace(/[-_\s]+/g, ' ').trim();

/** Shows the tiles that go by what is typed; or with nothing typed, those of the chosen group. */
function filterTiles() {
    const typed = folded(searchBox().value);
    const group = groupMenu().value;
    tiles.forEach((tile, item) => {
        const names = [item.name, item.kind, item.group, ...item.aliases];
        tile.hidden = typed
            ? !names.some(name => ` ${folded(name)}`.includes(` ${typed}`))
            : group !== '' && item.group !== group;
    });
    for (const section of part('palette').querySelectorAll('section'))
        section.hidden = !section.querySelector('.tile:not([hidden])');
    part('palette-none').hidden = tiles.size === 0 || [...tiles.values()].some(tile => !tile.hidden);
}

/** @param {PaletteItem[]} items */
function showTiles(items) {
    const groups = [...new Set(items.map(item => item.group))];
    tiles.clear();
    part('palette').replaceChildren(
        ...groups.map(group =>
            html(
                'section',
                {},
                html('h2', {}, group),
                html('div', { class: 'tiles' }, ...items.filter(item => item.group === group).map(makeTile)),
            ),
        ),
    );
    part('palette-finder').hidden = groups.length === 0;
    if (groups.length > 0) {
        const chosen = groupMenu().value;
        groupMenu().replaceChildren(
            html('option', { value: '' }, 'All pieces'),
            ...groups.map(group => html('option', { value: group }, group)),
        );
        groupMenu().value = groups.includes(chosen) ? chosen : '';
    }
    filterTiles();
}

function startFinding() {
    searchBox().addEventListener('input', () => {
        groupMenu().value = '';
        filterTiles();
    });
    groupMenu().addEventListener('change', () => {
        searchBox().value = '';
        filterTiles();
    });
}

export function startPalette() {
    startHolding();
    startFinding();
    work.view.follow(updatePalette);
    tab.follow(updatePalette);
    palette.follow(({ items }) => showTiles(items));
    hand.tool.follow(() => tiles.forEach((tile, item) => tile.setAttribute('aria-pressed', String(item === inHand()))));
}
