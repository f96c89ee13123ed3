/* Making and finding elements. Words always go in as text nodes, so a name can never become markup. */
import { refusal } from './core.js';

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Of each kind of file that is downloaded. With none, Safari and Android add `.txt` to its name.
 * @type {Record<string, string>}
 */
const MEDIA_TYPES = {
    dxf: 'image/vnd.dxf',
    stl: 'model/stl',
    json: 'application/json',
    pdf: 'application/pdf',
    png: 'image/png',
    svg: 'image/svg+xml',
    xz: 'application/x-xz',
    yaml: 'application/yaml',
    yml: 'application/yaml',
    zip: 'application/zip',
};

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes))
        if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
    children.forEach(child => child && element.append(child));
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} name  of a symbol in index.html */
export function icon(name) {
    return svg('svg', { class: 'icon', 'aria-hidden': 'true' }, svg('use', { href: `#icon-${name}` }));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
    const made = html('button', { type: 'button', ...attributes }, ...children);
    made.addEventListener('click', action);
    return made;
}

/**
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 */
export function find(id, type) {
    const element = document.getElementById(id);
    if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
    return element;
}

/** @param {string} id */
export const part = id => find(id, HTMLElement);

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
    part(id).addEventListener('click', () => action());
}

/**
 * @param {string} id  of an input for files
 * @param {(files: File[]) => void} action
 */
export function onPick(id, action) {
    const picker = find(id, HTMLInputElement);
    picker.addEventListener('change', () => {
        if (picker.files && picker.files.length) action([...picker.files]);
        picker.value = ''; // so that the same file can be picked again
    });
}

/**
 * Leaves the children that are there already, so that they keep the focus and any click that is under way.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
    [...parent.children].filter(child => !children.includes(child)).forEach(child => child.remove());
    children.forEach(
        (child, i) => parent.children[i] === child || parent.insertBefore(child, parent.children[i] || null),
    );
}

/**
 * Leaves the children that look the same as a new one, since the browser has laid those out already.
 * @param {Element} parent
 * @param {Element[]} children  which have no listeners
 */
export function renewChildren(parent, children) {
    const spare = new Set(parent.children);
    const twinOf = (/** @type {Element} */ child) => {
        for (const old of spare) if (old.isEqualNode(child) && spare.delete(old)) return old;
        return child;
    };
    setChildren(parent, children.map(twinOf));
}

/**
 * To set even the value that it has would make the browser look over the page's forms.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
export function setValue(select, value) {
    if (select.value !== value) select.value = value;
}

/** @param {string} markup  SVG from the core. As an image, it can run no script and fetch nothing */
export async function loadSvg(markup) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([markup], { type: 'image/svg+xml' }));
    await new Promise(resolve => {
        image.onload = image.onerror = resolve;
    });
    URL.revokeObjectURL(image.src);
    return image;
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
    const type = MEDIA_TYPES[name.replace(/^.*\./, '').toLowerCase()] || 'application/octet-stream';
    const link = html('a', { href: URL.createObjectURL(new Blob([contents], { type })), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {Blob} blob */
export async function toBase64(blob) {
    const reader = new FileReader();
    await new Promise(resolve => {
        reader.onloadend = resolve;
        reader.readAsDataURL(blob);
    });
    if (reader.error) throw refusal('that file cannot be read', 'if it is a folder, open the files that are in it');
    return String(reader.result).split(',')[1] || '';
}

/** @param {string} base64 */
export function fromBase64(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
