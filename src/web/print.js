/* Printing: the pack at one press, or any part with its options and a preview of its pages. The options are in the
 * battle's text, but for those that belong to the player's printer. */
import { keepNow } from './battles/keeping.js';
import { Refusal, ask } from './core.js';
import { button, counted, download, find, fromBase64, html, loadSvg, onClick, part } from './dom.js';
import { stem } from './files.js';
import { Form } from './forms.js';
import { setting } from './habits.js';
import { complain, explain, remark, sentence } from './messages.js';
import { preference } from './preferences.js';
import { oneAtATime } from './signal.js';
import * as work from './work.js';

/** @typedef {import('./types.js').Printable} Printable */
/** @typedef {import('./types.js').Printed} Printed */

const SLOW_MS = 1000;

const dialog = find('print-dialog', HTMLDialogElement);
/** Its options by their keys, as they were typed. */
const printer = preference('printer', /** @type {Record<string, string>} */ ({}));
/** @type {Printable} */
let printable;
/**
 * Each part's fields, as they are for that text.
 * @type {{text: string | null, forms: Record<string, import('./types.js').PrintField[]>}}
 */
const known = { text: null, forms: {} };
/** @type {Set<string>} */
const making = new Set();

const fields = () => known.forms[printable.id] || [];

function showFields() {
    const table = work.table.value;
    part('print-about').textContent = printable.about;
    settingsForm.show(
        part('print-settings'),
        table && printable.pages ? [...table.paper, ...(printable.hills ? table.material : [])] : [],
    );
    optionsForm.show(
        part('print-options'),
        fields().map(field => (field.printer ? { ...field, value: printer.value[field.key] || '' } : field)),
    );
}

async function learnForms() {
    const { text } = work.current();
    if (text === known.text) return;
    const { forms = {} } = await ask('print', { text });
    if (text !== work.current().text) return;
    Object.assign(known, { text, forms });
    showFields();
}

const settingsForm = new Form(setting);
const optionsForm = new Form((key, value) => {
    const { id } = printable;
    const isPrinters = fields().some(field => field.key === key && field.printer);
    return work.inBattle(async () => {
        const before = work.current().text;
        const { text = before } = await ask('print', { text: before, part: id, key, value });
        if (isPrinters) printer.set({ ...printer.value, [key]: value.trim() });
        if (text === before || work.current().text !== before) return;
        work.record({ text, printing: true });
        await learnForms();
        await work.catchUp();
    });
});

/** @param {Printed} printed */
async function showPages({ pages = [], count = 0, sheets = 0, contents, remarks = '', diagnostics = [] }) {
    const images = await Promise.all(pages.map(loadSvg));
    part('print-count').replaceChildren(
        ...(sheets ? [html('b', {}, counted(sheets, 'sheet')), ': '] : []),
        count ? `${contents}` : 'Nothing to print',
    );
    part('print-notes').replaceChildren(
        ...remarks
            .split('\n')
            .filter(Boolean)
            .map(line => html('li', {}, ...sentence(line))),
        ...diagnostics.map(diagnostic => html('li', { class: 'warning' }, explain({ ...diagnostic, file: undefined }))),
    );
    part('print-pages').replaceChildren(
        ...images.map((image, i) => {
            image.alt = `Page ${i + 1}`;
            const page = button(
                { class: 'page', title: 'Look closer' },
                () => {
                    page.classList.toggle('large');
                    page.scrollIntoView({ block: 'nearest' });
                },
                image,
                html('span', { 'aria-hidden': 'true' }, String(i + 1)),
            );
            return page;
        }),
        ...(count > pages.length ? [html('p', { class: 'aside' }, `And ${count - pages.length} more.`)] : []),
    );
    find('print-download', HTMLButtonElement).disabled = count === 0;
}

/** @param {Node | string} words */
function showNoPages(words, ready = false) {
    part('print-count').replaceChildren();
    part('print-pages').replaceChildren();
    part('print-notes').replaceChildren(html('li', { class: ready ? undefined : 'error' }, words));
    find('print-download', HTMLButtonElement).disabled = !ready;
}

const preview = oneAtATime(dialog, async stale => {
    if (!dialog.open) return;
    try {
        await learnForms();
        const order = {
            text: await work.heldText(),
            stem: stem(),
            part: printable.id,
            options: printer.value,
            preview: true,
        };
        const printed = printable.pages ? await ask('print', order) : null;
        if (!printed) showNoPages('This is a file to keep, and has no pages. Open brings this very table back.', true);
        else if (!stale()) await showPages(printed);
    } catch (error) {
        if (!(error instanceof Refusal)) complain(error);
        else if (!stale()) showNoPages(explain(error.diagnostics[0]));
    }
});

/** @param {Printable} wanted */
async function make({ id }) {
    const made = await ask('print', { text: work.current().text, stem: stem(), part: id, options: printer.value });
    const { name, data, contents } = made;
    const remarks = (made.remarks || '').split('\n').filter(Boolean);
    const told = remarks.flatMap(line => [' ', ...sentence(line)]);
    if (!name || !data) {
        remark(html('span', {}, ...told));
        return;
    }
    download(name, fromBase64(data));
    keepNow();
    remark(
        html(
            'span',
            {},
            `Downloaded ${name}${contents && `: ${contents}`}.`,
            name.endsWith('.pdf') && ' Print it at 100%, not “fit to page”.',
            made.printer && ` ${made.printer}`,
            ...(dialog.open ? [] : told), // the dialog has them already
        ),
    );
}

/** @param {Printable} wanted  A slow one is apt to be pressed for again, and is made only once. */
function fetchFile(wanted) {
    const key = JSON.stringify([wanted.id, work.battle.value.id, work.history.value.at]);
    if (making.has(key)) return;
    making.add(key);
    const timer = setTimeout(() => remark('Making the file…'), SLOW_MS);
    work.whenHeld(() => make(wanted)).finally(() => {
        clearTimeout(timer);
        making.delete(key);
    });
}

/** @param {Printable[]} printables */
export function startPrinting(printables) {
    const choose = (/** @type {Printable} */ next) => {
        printable = next;
        [...part('print-parts').children].forEach((element, i) =>
            element.setAttribute('aria-pressed', String(printables[i] === next)),
        );
        showFields();
        preview();
    };
    part('print-parts').replaceChildren(...printables.map(each => button({}, () => choose(each), each.name)));
    onClick('pack', () => fetchFile(printables[0]));
    onClick('print', () => {
        // The old ones may be another battle's.
        if (known.text !== work.current().text) Object.assign(known, { text: null, forms: {} });
        ['print-count', 'print-notes', 'print-pages'].forEach(id => part(id).replaceChildren()); // as may the pages
        dialog.showModal();
        choose(printable || printables[0]);
    });
    onClick('print-download', () => fetchFile(printable));
    [work.view, printer].forEach(signal => signal.follow(() => dialog.open && choose(printable)));
}
