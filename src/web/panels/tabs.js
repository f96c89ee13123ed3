/* Which panel is in front; or on a small screen, the strip. Only style.css knows which screens are small. */
import { part } from '../dom.js';
import * as hand from '../map/hand.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';

export const tab = new Signal('fight');

/**
 * A small screen has the strip as one more tab, Piece, which lies over the panel. It comes up by itself for whatever
 * is in hand while the player is at work on the map.
 */
const attention = new Signal(/** @type {'panel' | 'map' | 'strip'} */ ('panel'));

const tabs = [...part('tabs').querySelectorAll('button')];
const pieceTab = part('tab-piece');
const isOffered = (/** @type {Element} */ element) => getComputedStyle(element).display !== 'none';
const nameOf = (/** @type {Element} */ element) => element.id.replace('tab-', '');
const hasTool = () => hand.tool.value.is !== 'select' || hand.tracing.value !== null;
let small = false;
let shown = '';

function show() {
    const inHand = hasTool() || work.selection.value !== null;
    const stripUp = small && (attention.value === 'strip' || (attention.value === 'map' && inHand));
    const front = stripUp ? 'piece' : tab.value;
    if (shown === `${tab.value} ${front}`) return; // as after most gestures
    shown = `${tab.value} ${front}`;
    document.body.dataset.tab = tab.value;
    document.body.classList.toggle('strip-up', stripUp);
    for (const element of tabs) {
        element.setAttribute('aria-selected', String(nameOf(element) === front));
        element.tabIndex = nameOf(element) === front ? 0 : -1;
        if (element !== pieceTab) part(`panel-${nameOf(element)}`).hidden = nameOf(element) !== tab.value;
    }
}

/** @param {Element} element */
function choose(element) {
    attention.set(element === pieceTab ? 'strip' : 'panel');
    if (element !== pieceTab) tab.set(nameOf(element));
}

export function startTabs() {
    for (const element of tabs) {
        element.addEventListener('click', () => choose(element));
        element.addEventListener('keydown', ({ key }) => {
            const row = tabs.filter(isOffered);
            const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
            if (!step) return;
            const next = row[(row.indexOf(element) + row.length + step) % row.length];
            next.focus();
            choose(next);
        });
    }
    for (const type of ['pointerdown', 'keydown']) part('map').addEventListener(type, () => attention.set('map'));
    for (const panel of document.querySelectorAll('[role=tabpanel]'))
        panel.addEventListener('focusin', () => attention.set('panel'));
    part('broken').addEventListener('click', () => attention.set('panel'), { capture: true }); // it leads to the text
    tab.follow(() => attention.set('panel'));
    [hand.tool, hand.tracing].forEach(signal => signal.follow(() => (hasTool() ? attention.set('map') : show())));
    [tab, attention, work.selection].forEach(signal => signal.follow(show));
    new ResizeObserver(() => {
        small = isOffered(pieceTab);
        requestAnimationFrame(show);
    }).observe(pieceTab);
}
