/* What a small screen needs besides its tabs: the bar's menu, and room for a keyboard. */
import { onClick, part } from './dom.js';

const LEAST_KEYBOARD = 120; // pixels: more than any of the browser's own bars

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

export function startSmallScreen() {
    const seen = window.visualViewport;
    startMenu();
    if (seen) for (const type of ['resize', 'scroll']) seen.addEventListener(type, () => makeWayForKeyboard(seen));
}
