/* Printing: the pack at one press, or any part with its options and a preview of its pages. */
import { Refusal, ask } from './core.js';
import { button, counted, download, find, fromBase64, html, loadSvg, onClick, part } from './dom.js';
import { stem } from './files.js';
import { Form } from './forms.js';
import { complain, explain, remark, sentence } from './messages.js';
import { oneAtATime } from './signal.js';
import * as work from './work.js';

/** @typedef {import('./types.js').Field & {formats?: string[]}} PrintField  with the only kinds of file it suits */
/** @typedef {import('./types.js').Printable} Printable */
/** @typedef {import('./types.js').Printed} Printed */
/** @typedef {{part: string, format?: string, options?: Record<string, string>}} Order */

const SLOW_MS = 1000;

const dialog = find('print-dialog', HTMLDialogElement);
/** @type {Map<Printable, Record<string, string>>} */
const chosen = new Map();
/** @type {Printable} */
let printable;
/** @type {Set<string>} */
const making = new Set();

const options = () => ({
    format: printable.formats[0],
    ...Object.fromEntries(printable.fields.map(({ key, value }) => [key, value])),
    ...chosen.get(printable),
});

const isForSomeFormats = (/** @type {PrintField} */ field) => Boolean(field.formats);

const settingsForm = new Form(work.setting);
const optionsForm = new Form((key, value) => {
    chosen.set(printable, { ...chosen.get(printable), [key]: value });
    showFields();
    if (key !== 'format' && !printable.fields.some(field => field.key === key && isForSomeFormats(field))) preview();
});

function showFields() {
    const table = work.table.value;
    /** @type {Record<string, string>} */
    const values = options();
    /** @type {PrintField[]} */
    const all = printable.fields;
    const fields = all.filter(field => !isForSomeFormats(field));
    if (printable.formats.length > 1)
        fields.push({
            type: 'choice',
            key: 'format',
            label: 'Kind of file',
            value: '',
            choices: printable.formats.map(name => [name, name.toUpperCase()]),
        });
    fields.push(...all.filter(({ formats }) => formats && formats.includes(values.format)));
    part('print-about').textContent = printable.about;
    settingsForm.show(
        part('print-settings'),
        !table || values.format === 'json' ? [] : [...table.paper, ...(printable.hills ? table.material : [])],
    );
    optionsForm.show(
        part('print-options'),
        fields.map(field => ({ ...field, value: values[field.key] || '' })),
    );
}

/** @param {Printed} printed */
async function showPages({ pages = [], count = 0, sheets = 0, contents, remarks, diagnostics }) {
    const images = await Promise.all(pages.map(loadSvg));
    part('print-count').replaceChildren(
        ...(count ? [html('b', {}, counted(sheets, 'sheet')), `: ${contents}`] : ['Nothing to print']),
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
        const order = { text: work.current().text, part: printable.id, options: options(), preview: true };
        const printed = printable.formats[0] === 'json' ? null : await ask('print', order);
        if (!printed)
            showNoPages('This is a file to keep, and has no pages. The editor and every command can open it.', true);
        else if (!stale()) await showPages(printed);
    } catch (error) {
        if (!(error instanceof Refusal)) complain(error);
        else if (!stale()) showNoPages(explain(error.diagnostics[0]));
    }
});

/** @param {Order} order */
async function make(order) {
    const { name, data, contents, remarks } = await ask('print', { text: work.current().text, stem: stem(), ...order });
    if (!name || !data) {
        remark(html('span', {}, ...sentence(remarks.trim())));
        return;
    }
    download(name, fromBase64(data));
    remark(
        `Downloaded ${name}${contents && `: ${contents}`}.` +
            (name.endsWith('.pdf') ? ' Print it at 100%, not “fit to page”.' : ''),
    );
}

/** @param {Order} order  A slow one is apt to be pressed for again, and is made only once. */
function fetchFile(order) {
    const key = JSON.stringify([order, work.current().text]);
    if (making.has(key)) return;
    making.add(key);
    const timer = setTimeout(() => remark('Making the file…'), SLOW_MS);
    work.inTurn(() => make(order)).finally(() => {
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
    onClick('pack', () => fetchFile({ part: printables[0].id, format: 'pdf', options: chosen.get(printables[0]) }));
    onClick('print', () => {
        dialog.showModal();
        choose(printable || printables[0]);
    });
    onClick('print-download', () => fetchFile({ part: printable.id, format: options().format, options: options() }));
    work.view.follow(() => dialog.open && choose(printable));
}
