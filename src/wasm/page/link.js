/* A link that carries a whole scenario. It is in the fragment, which a browser sends to no server:
 *
 *     #scenario=<its text: gzipped, in base 64 for URLs, with no padding>&v=1
 *
 * The version comes last because some mail programs cut a `-` or `_` from the end of a link. */
import { listedOnce } from '../../web/battles/finding.js';
import { keepNow, open } from '../../web/battles/keeping.js';
import { NO_HOME, newBattle } from '../../web/battles/record.js';
import { Refusal, ask, refusal } from '../../web/core.js';
import { find, html, onClick, part } from '../../web/dom.js';
import { banner, explain, question, remark } from '../../web/messages.js';
import { read } from '../../web/opening.js';
import * as work from '../../web/work.js';
import { pack, unpack } from './packed.js';

const MARK = '#scenario=';
const MOST_BYTES = 1 << 20; // as for any scenario
const LONG_CHARS = 2000; // some chat programs take no more

const box = find('share-link', HTMLInputElement);

const bareAddress = () => location.href.split('#')[0];

/** @param {string} link  as mail and chat programs may leave it: in several lines, or with its signs escaped */
const mended = link =>
    link
        .replace(/\s/g, '')
        .replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)).trim())
        .replace(/&amp;/g, '&');

/**
 * @param {string} link  to this copy of the page or any other
 * @returns {Promise<import('../../web/battles/finding.js').Version>}
 */
async function readLink(link) {
    const [, packed = '', version = '1'] = /#scenario=([\w-]*)=*(?:&v=(\d+))?/.exec(mended(link)) || [];
    if (version !== '1') throw refusal('it was made by a later sandtable', 'ask for the scenario’s file instead');
    const bytes = await unpack(packed.replace(/-/g, '+').replace(/_/g, '/'), MOST_BYTES).catch(() => null);
    if (!bytes) throw refusal('it is damaged, or cut short', 'copy the whole of it, or ask for the scenario’s file');
    const { text } = await read(new File([bytes], 'the link'));
    const greet = () => remark('This table came in a link. It is in My battles, with all your own.');
    const home = { ...NO_HOME, saved: text, sent: true };
    return { ...(await listedOnce(newBattle({ text, files: {} }, { home }))), greet };
}

/** The battle in the page's address, if it has one. The address then loses it, or a reload would open it afresh. */
export async function linkedBattle() {
    const link = location.hash;
    if (!mended(link).startsWith(MARK)) return undefined;
    history.replaceState(null, '', bareAddress());
    banner('link', null);
    return readLink(link).catch(error => {
        if (!(error instanceof Refusal)) throw error;
        const words = html('span', {}, 'That link could not be opened. ', explain(error.diagnostics[0]));
        banner('link', words, ['Dismiss', () => banner('link', null)]);
        return undefined;
    });
}

async function share() {
    const { text } = await ask('share', { text: await work.heldText() });
    const packed = (await pack(text)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
    // The path of a file would be of no use to anyone else, and may tell them the sender's name.
    box.value = `${location.protocol.startsWith('http') ? bareAddress() : 'sandtable.html'}${MARK}${packed}&v=1`;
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

export function startSharing() {
    const received = find('link-received', HTMLInputElement);
    part('share-local').hidden = location.protocol.startsWith('http');
    onClick('share', () => work.inBattle(share));
    // The dialog is for links that come in too, so the battle is held and kept only when its own link goes out.
    const sent = () => work.whenHeld(keepNow);
    box.addEventListener('copy', sent);
    onClick('share-copy', sent);
    onClick('share-copy', copy);
    part('link-form').addEventListener('submit', event => {
        event.preventDefault();
        open(async () => {
            if (!mended(received.value).includes(MARK))
                throw refusal(`that is not a link to a table, as it has no \`${MARK}\` in it`);
            const version = await readLink(received.value);
            find('share-dialog', HTMLDialogElement).close();
            find('link-form', HTMLFormElement).reset();
            return version;
        });
    });
    window.addEventListener('hashchange', async () => {
        const version = await linkedBattle();
        if (version) open(() => version);
    });
}
