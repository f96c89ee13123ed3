/* The scenario's text, with its faults at their lines. */
import { button, find, html, part } from '../dom.js';
import { explain, sentence } from '../messages.js';
import * as work from '../work.js';
import { tab } from './tabs.js';

const box = find('text', HTMLTextAreaElement);

/** @param {string} text  A text area knows only one kind of line end. */
const plain = text => text.replace(/\r\n?/g, '\n');

/** @param {number} line  A fault at the very end is said to be on the line after the last. */
const within = line => Math.min(line, box.value.split('\n').length);

/** @type {(line: number, column: number) => void} */
function goTo(line, column) {
    const lines = box.value.split('\n');
    const at =
        lines.slice(0, line - 1).join('\n').length +
        Number(line > 1) +
        [...(lines[line - 1] || '')].slice(0, column - 1).join('').length;
    tab.set('text');
    box.focus();
    box.setSelectionRange(at, at);
    const row = part('text-lines').children[line - 1];
    if (row) row.scrollIntoView({ block: 'center' });
}

/** The same lines lie unseen behind the box and wrap as it does, so that each can bear its number and its marks. */
function showLines() {
    if (tab.value !== 'text') return;
    const view = work.view.value;
    const faults = view ? view.diagnostics.filter(diagnostic => !diagnostic.file) : [];
    const worst = new Map(
        faults
            .sort((a, b) => Number(a.error) - Number(b.error))
            .map(({ line, error }) => [within(line), error ? 'error' : 'warning']),
    );
    part('text-lines').replaceChildren(
        ...box.value.split('\n').map((line, i) => html('div', { class: worst.get(i + 1) }, line || ' ')),
    );
}

/** Mere warnings wait until their tab is shown. */
function listFaults() {
    const view = work.view.value;
    const diagnostics = view && (tab.value === 'text' || !view.table) ? view.diagnostics : [];
    part('faults').replaceChildren(
        ...diagnostics.map(fault =>
            html(
                'li',
                { class: fault.error ? 'error' : 'warning' },
                fault.line > 0 &&
                    !fault.file &&
                    button(
                        { class: 'link' },
                        () => goTo(within(fault.line), fault.column),
                        `Line ${within(fault.line)}`,
                    ),
                fault.line > 0 && !fault.file && ': ',
                explain(fault),
            ),
        ),
    );
}

/** @param {import('../types.js').View} view  which has no table */
function whyNoMap({ diagnostics, lacking, failure }) {
    const first = diagnostics.find(diagnostic => diagnostic.error);
    if (failure || !first)
        return html(
            'p',
            {},
            html('span', {}, ...sentence(`the map was not drawn: ${failure}`)),
            button({}, work.refresh, 'Try again'),
        );
    return html(
        'p',
        {},
        lacking.length
            ? `The map cannot be drawn without ${lacking[0]}. `
            : work.table.value
              ? 'The text has a mistake, so this is the last good map. '
              : 'This scenario has a mistake. ',
        button({}, () => goTo(first.file ? 1 : Math.max(1, within(first.line)), first.column), 'Show it'),
    );
}

/** @param {import('../types.js').View | null} view */
function showFaults(view) {
    const isBroken = view !== null && !view.table;
    listFaults();
    box.setAttribute('aria-invalid', String(isBroken && !view.failure));
    document.body.classList.toggle('broken', isBroken);
    part('broken').replaceChildren(...(isBroken ? [whyNoMap(view)] : []));
    part('text-held').hidden = !view || !/^held:/m.test(view.text);
    if (isBroken && !view.failure && !view.lacking.length && !work.table.value) tab.set('text');
    showLines();
}

/**
 * Where the caret belongs in another text: on the same line, though lines may have been added above it.
 * @type {(old: string, caret: number, text: string) => number}
 */
function caretIn(old, caret, text) {
    const above = old.slice(0, caret).split('\n');
    const column = (above.pop() || '').length;
    const line = old.split('\n')[above.length];
    const lines = text.split('\n');
    const rows = lines.flatMap((other, i) => (other === line ? i : []));
    const row = rows[above.filter(other => other === line).length];
    return row === undefined ? caret : lines.slice(0, row).reduce((sum, other) => sum + other.length + 1, column);
}

export function startText() {
    box.addEventListener('input', () => {
        const ending = /\r\n?|\n/.exec(work.current().text);
        work.type(box.value.replace(/\n/g, ending ? ending[0] : '\n'));
        showLines();
    });
    work.history.follow(({ at }) => {
        if (at < 0 || box.value === plain(work.current().text)) return;
        const caret =
            document.activeElement === box ? caretIn(box.value, box.selectionStart, plain(work.current().text)) : 0;
        box.value = plain(work.current().text);
        box.setSelectionRange(caret, caret);
        showLines();
    });
    work.view.follow(showFaults);
    tab.follow(showLines);
    tab.follow(listFaults);
}
