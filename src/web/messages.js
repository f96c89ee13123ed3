/* Telling the player things: a passing remark, a banner that stays, or a question. */
import { Lost, Refusal } from './core.js';
import { button, find, html, part } from './dom.js';

/** @typedef {[string, () => void]} Action  its label, and what it does */

let fading = 0;
let troubledAt = -Infinity;

/** @param {string} words  as the core writes them: in lower case, with names in backticks */
export function sentence(words) {
    const whole = words.charAt(0).toUpperCase() + words.slice(1) + (/[.?!]$/.test(words) ? '' : '.');
    return whole.split('`').map((run, i) => (i % 2 ? html('q', {}, run) : run));
}

/** @param {import('./types.js').Diagnostic} diagnostic */
export function explain({ message, hint, file, line }) {
    return html(
        'span',
        {},
        file && `${file}${line ? `, line ${line}` : ''}: `,
        ...sentence(message),
        ' ',
        hint && html('span', { class: 'hint' }, ...sentence(hint)),
    );
}

/** In any dialog that is open, which would hide it otherwise. */
export const placeRemark = () => (document.querySelector('dialog[open]') || part('main')).append(part('remark'));

/**
 * @param {Node | string} words
 * @param {{action?: Action, trouble?: boolean}} options
 */
export function remark(words, { action, trouble } = {}) {
    const place = part('remark');
    placeRemark();
    // Good news must not hide a refusal that has only just come.
    const refusal = !trouble && performance.now() - troubledAt < 3000 ? place.querySelectorAll('.trouble') : [];
    troubledAt = trouble ? performance.now() : troubledAt;
    place.replaceChildren(
        ...refusal,
        html(
            'p',
            { class: trouble && 'trouble' },
            words,
            action &&
                button(
                    {},
                    () => {
                        dismissRemark();
                        action[1]();
                    },
                    action[0],
                ),
            button({ class: 'quiet', 'aria-label': 'Dismiss' }, dismissRemark, '×'),
        ),
    );
    clearTimeout(fading);
    fading = window.setTimeout(dismissRemark, place.querySelector('.trouble') || action ? 12000 : 5000);
}

export const isRemarking = () => part('remark').children.length > 0;

export const dismissRemark = () => part('remark').replaceChildren();

/** @param {unknown} error  anything but a refusal or a lost server is a fault of the page's, and is thrown on */
export function complain(error) {
    if (error instanceof Refusal)
        remark(html('span', {}, 'That could not be done. ', explain(error.diagnostics[0])), { trouble: true });
    else if (!(error instanceof Lost)) throw error;
}

/**
 * @param {string} name
 * @param {Node | string | null} words  null takes it down
 * @param {Action[]} actions
 */
export function banner(name, words, ...actions) {
    const old = document.getElementById(`banner-${name}`);
    const buttons = actions.map(([label, action]) => button({}, action, label));
    const next = words === null ? null : html('p', { id: `banner-${name}` }, html('span', {}, words), ...buttons);
    if (old && next && old.textContent === next.textContent) return; // or a press on it might be lost
    if (old) old.remove();
    if (next) part('banners').append(next);
}

/**
 * Shows a dialog that holds a form, and gives the value of the button that closed it; '' for Escape.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function question(id) {
    const dialog = find(id, HTMLDialogElement);
    dialog.returnValue = '';
    dialog.showModal();
    return new Promise(resolve => dialog.addEventListener('close', () => resolve(dialog.returnValue), { once: true }));
}
