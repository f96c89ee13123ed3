/* Shows the fields that the core describes. A control lasts as long as its field does, so that an answer which arrives
 * while someone is typing in the next box takes neither the focus nor the letters. */
import { button, html, setChildren, setValue } from './dom.js';

/** @typedef {import('./types.js').Field} Field */
/** @typedef {(key: string, value: string) => unknown} Send  which may return a promise, kept once it is answered */
/** @typedef {{element: HTMLElement, show: (value: string) => void}} Control */
/** @typedef {(field: Field, send: (value: string) => void, keep: (value: string) => void) => Control} Maker */

const PAUSE_MS = 700; // in typing, after which words are sent

let serial = 0;

/**
 * @param {Field} field
 * @param {HTMLElement} input
 * @param {HTMLElement} shown  the input, or something round it
 */
function labelled(field, input, shown = input) {
    input.id = `field-${serial++}`;
    input.setAttribute('name', field.key);
    if (field.about) input.setAttribute('aria-describedby', `${input.id}-about`);
    return html(
        'div',
        { class: `field ${field.type}` },
        html('label', { for: input.id }, field.label),
        shown,
        field.about && html('small', { id: `${input.id}-about` }, field.about),
    );
}

/** @type {Maker} */
function typed(field, send, keep) {
    const input =
        field.type === 'lines'
            ? html('textarea', { rows: 3, placeholder: field.hint })
            : html('input', {
                  type: 'text',
                  autocomplete: 'off',
                  spellcheck: 'false',
                  enterkeyhint: 'done',
                  placeholder: field.hint,
              });
    // Words are kept as they are typed, and sent at a pause. Half of a number or a size would be another one.
    const isWords = field.type === 'words' || field.type === 'lines';
    let dirty = false;
    let latest = '';
    let timer = 0;
    const finish = () => {
        clearTimeout(timer);
        dirty = false;
        send(input.value);
    };
    input.addEventListener('input', () => {
        dirty = true;
        clearTimeout(timer);
        if (isWords) keep(input.value);
        if (isWords && input.value.trim()) timer = window.setTimeout(() => send(input.value), PAUSE_MS);
    });
    input.addEventListener('change', finish);
    input.addEventListener('blur', () => {
        if (document.activeElement === input) return; // only the window was left, and the typing may go on
        // It was typed in, and put back as it was.
        if (dirty && isWords) finish();
        else if (dirty) input.value = latest;
        dirty = false;
    });
    if (field.type === 'length' || field.type === 'count') input.addEventListener('focus', () => input.select());
    const [least, most] = field.range || [0, 0];
    const stepper = (/** @type {number} */ by) =>
        button(
            { class: 'quiet', 'aria-label': `${by > 0 ? 'More' : 'Fewer'}: ${field.label}` },
            () => {
                input.value = String(Math.min(most, Math.max(least, (parseInt(input.value, 10) || 0) + by)));
                send(input.value);
            },
            by > 0 ? '+' : '−',
        );
    const box =
        field.type === 'count'
            ? html('span', { class: 'box' }, stepper(-1), input, stepper(1))
            : field.unit
              ? html('span', { class: 'box' }, input, html('span', { class: 'unit' }, field.unit))
              : input;
    return {
        element: labelled(field, input, box),
        show(value) {
            const whole = document.activeElement === input && input.selectionEnd !== input.selectionStart;
            latest = value;
            if (dirty || input.value === value) return;
            input.value = value;
            if (whole) input.select();
        },
    };
}

/** @type {Maker} */
function choice(field, send) {
    const select = html(
        'select',
        {},
        ...(field.choices || []).map(([value, label]) => html('option', { value }, label)),
    );
    select.addEventListener('change', () => select.value !== ' ' && send(select.value)); // a space is "as it is"
    return { element: labelled(field, select), show: value => setValue(select, value) };
}

/** @type {Maker} */
function toggle(field, send) {
    const [off, on] = field.states || ['', 'yes'];
    const box = html('input', { type: 'checkbox', name: field.key });
    box.addEventListener('change', () => send(box.checked ? on : off));
    return {
        element: html('label', { class: 'field switch' }, box, field.label),
        show(value) {
            box.checked = value === on;
        },
    };
}

/** @type {Maker} */
function several(field, send) {
    const choices = field.choices || [];
    const boxes = choices.map(([value]) => html('input', { type: 'checkbox', value }));
    const element = html(
        'fieldset',
        { class: 'field several' },
        html('legend', {}, field.label),
        ...choices.map(([, label], i) => html('label', { class: 'switch' }, boxes[i], label)),
    );
    element.addEventListener('change', event => {
        if (boxes.some(box => box.checked))
            send(
                boxes
                    .filter(box => box.checked)
                    .map(box => box.value)
                    .join(','),
            );
        else if (event.target instanceof HTMLInputElement) event.target.checked = true;
    });
    return {
        element,
        show: value =>
            boxes.forEach(box => {
                box.checked = value.split(',').includes(box.value);
            }),
    };
}

/** @type {Maker} */
const press = (field, send) => ({
    element: button({ class: 'field press', name: field.key }, () => send(''), field.label),
    show() {},
});

/** @type {Record<Field['type'], Maker>} */
const MAKERS = {
    text: typed,
    words: typed,
    lines: typed,
    length: typed,
    count: typed,
    choice,
    switch: toggle,
    several,
    button: press,
};

export class Form {
    /**
     * @param {Send} send
     * @param {Send} keep  for words that are still being typed
     */
    constructor(send, keep = () => {}) {
        this.send = send;
        this.keep = keep;
        /** @type {Map<string, Control & {value: string, waiting: number}>} */
        this.controls = new Map();
        /** @type {Map<string, HTMLElement>} */
        this.frames = new Map();
    }

    /**
     * @param {Field} field
     * @returns {HTMLElement}
     */
    control(field) {
        const name = JSON.stringify({ ...field, value: '', about: Boolean(field.about) });
        const control = this.controls.get(name) || {
            ...MAKERS[field.type](
                field,
                async value => {
                    control.waiting++;
                    await this.send(field.key, value);
                    // That is the old one, if this was refused.
                    if (--control.waiting === 0) control.show(control.value);
                },
                value => this.keep(field.key, value),
            ),
            value: '',
            waiting: 0,
        };
        this.controls.set(name, control);
        control.value = field.value;
        if (!control.waiting) control.show(field.value);
        const about = control.element.querySelector('small');
        if (about) about.textContent = field.about || '';
        return control.element;
    }

    /**
     * @param {Element} parent
     * @param {Field[]} fields
     */
    show(parent, fields) {
        setChildren(
            parent,
            fields.map(field => this.control(field)),
        );
    }

    /**
     * @param {string} name
     * @param {() => HTMLElement} make
     */
    frame(name, make) {
        const frame = this.frames.get(name) || make();
        this.frames.set(name, frame);
        return frame;
    }

    /**
     * @param {Element} parent
     * @param {import('./types.js').Section[]} sections
     */
    showSections(parent, sections) {
        setChildren(
            parent,
            sections.map(({ title, open, rows }) => {
                const section = this.frame(title, () =>
                    html('details', { open }, html('summary', {}, title), html('div')),
                );
                setChildren(
                    section.children[1],
                    rows.map(row => {
                        const frame = this.frame(`${title} ${row.title} ${row.fields[0].key}`, () =>
                            row.title
                                ? html(
                                      'fieldset',
                                      { class: 'row' },
                                      html('legend', {}, row.title),
                                      html('div', { class: 'fields' }),
                                  )
                                : html('div', {}, html('div', { class: 'fields' })),
                        );
                        this.show(frame.children[frame.children.length - 1], row.fields);
                        return frame;
                    }),
                );
                return section;
            }),
        );
    }
}
