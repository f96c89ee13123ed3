/* What has room on the screen: which panel, and on a small screen the strip, the bar's menu or a keyboard.
 * Only style.css knows which screens are small. */
import { onClick, part } from '../dom.js';
import * as hand from '../map/hand.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';

const LEAST_KEYBOARD = 120; // pixels: more than any of the browser's own bars
const HOLD_MS = 250;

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

function startTurns() {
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

function startMenu() {
    /** @param {boolean} open */
    const letDown = open => {
        part('bar').classList.toggle('open', open);
        part('menu').setAttribute('aria-expanded', String(open));
    };
    const isOpen = () => part('bar').classList.contains('open');
    const isIn = (/** @type {Event} */ event, /** @type {string} */ id) => event.composedPath().includes(part(id));
    onClick('menu', () => letDown(!isOpen()));
    document.addEventListener('click', event => isOpen() && !isIn(event, 'menu') && letDown(false));
    document.addEventListener('pointerdown', event => isOpen() && !isIn(event, 'bar') && letDown(false));
    document.addEventListener('keydown', event => isOpen() && event.key === 'Escape' && letDown(false));
}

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

/**
 * A keyboard on the screen covers the foot of the page, and the browser would slide the map away to show the box.
 * @param {VisualViewport} seen
 */
function makeWayForKeyboard(seen) {
    const { body, activeElement } = document;
    const pinched = Math.abs(seen.scale - 1) > 0.01;
    const lost = document.documentElement.clientHeight - seen.height;
    const covered = lost > LEAST_KEYBOARD && !pinched && !document.querySelector('dialog[open]');
    body.classList.toggle('typing', covered);
    if (!covered) return;
    body.style.setProperty('--seen-top', `${seen.offsetTop}px`);
    body.style.setProperty('--seen-height', `${seen.height}px`);
    if (activeElement instanceof HTMLInputElement) activeElement.scrollIntoView({ block: 'nearest' });
}

export function startTabs() {
    const seen = window.visualViewport;
    startTurns();
    startMenu();
    startHolding();
    if (seen) for (const type of ['resize', 'scroll']) seen.addEventListener(type, () => makeWayForKeyboard(seen));
}
