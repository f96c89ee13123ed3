/* A link that carries a whole scenario. It is in the fragment, which a browser sends to no server:
 *
 *     #scenario=<its text: gzipped, in base 64 for URLs, with no padding>&v=1
 *
 * The version comes last because some mail programs cut a `-` or `_` from the end of a link. */
import { ask, refusal } from '../../web/core.js';
import { find, onClick, part } from '../../web/dom.js';
import { readScenario } from '../../web/files.js';
import { question, remark } from '../../web/messages.js';
import * as work from '../../web/work.js';
import { pack, unpack } from './packed.js';

const MARK = '#scenario=';
const MOST_BYTES = 1 << 20; // as for any scenario
const LONG_CHARS = 2000; // some chat programs take no more

const box = find('share-link', HTMLInputElement);

export const bareAddress = () => location.href.split('#')[0];

/** @returns {Promise<work.Step | null>}  the scenario in the page's address, if it has one */
export async function readLink() {
    if (!location.hash.startsWith(MARK)) return null;
    const [, packed = '', version = '1'] = /^#scenario=([\w-]*)(?:&v=(\d+))?/.exec(location.hash) || [];
    if (version !== '1') throw refusal('it was made by a later sandtable', 'ask for the scenario’s file instead');
    const bytes = await unpack(packed.replace(/-/g, '+').replace(/_/g, '/'), MOST_BYTES).catch(() => null);
    if (!bytes) throw refusal('it is damaged, or cut short', 'copy the whole of it, or ask for the scenario’s file');
    return readScenario(new File([bytes], 'the link'));
}

async function share() {
    const { text } = await ask('share', { text: work.current().text });
    const packed = (await pack(text)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
    box.value = `${bareAddress()}${MARK}${packed}&v=1`;
    part('share-long').hidden = box.value.length <= LONG_CHARS;
    question('share-dialog');
    box.select();
    box.scrollLeft = 0;
}

async function copy() {
    try {
        await navigator.clipboard.writeText(box.value);
        remark('The link is copied.');
    } catch (error) {
        box.select();
        remark('This browser will not let the page copy it, so copy it from the box.', { trouble: true });
    }
}

/** @param {string} link  to this copy of the page or any other */
function follow(link) {
    const at = link.indexOf(MARK);
    if (at < 0) {
        remark('That is not a link to a table: it has no “#scenario=” in it.', { trouble: true });
        return;
    }
    history.pushState(null, '', link.slice(at).replace(/\s/g, '')); // mail may have broken it into lines
    location.reload();
}

export function startSharing() {
    const received = find('link-received', HTMLInputElement);
    part('share-local').hidden = location.protocol !== 'file:';
    onClick('share', () => work.inTurn(share));
    onClick('share-copy', copy);
    part('link-form').addEventListener('submit', event => {
        event.preventDefault();
        follow(received.value);
    });
    window.addEventListener('hashchange', () => location.reload());
}
