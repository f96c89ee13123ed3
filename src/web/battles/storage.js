/* Says how far this browser can be trusted with the battles, and what to do about it. */
import { host } from '../core.js';
import { part } from '../dom.js';
import { banner, isRemarking, remark } from '../messages.js';
import { keep, recall } from '../preferences.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';
import { backUp, backedUp } from './backup.js';
import { key } from './keeping.js';
import { showList } from './list.js';
import * as store from './store.js';

const LEAST_ROOM_BYTES = 1 << 20;
const WEEK_MS = 7 * 24 * 3600 * 1000; // for which Safari keeps a page's data, and so between warnings

/** Whether the browser has promised to keep them until the player clears them; null until it has answered. */
const lasting = new Signal(/** @type {boolean | null} */ (null));
const cramped = new Signal(false);

const TROUBLES = {
    refused:
        'This browser will not keep your battles, so they last only until you close the page. ' +
        'Back them up before then, or let it store data for this page.',
    full: 'This browser has no room for your latest work. Back it up, and then delete some battles or free disk space.',
    cramped:
        'This browser has almost no room for battles. Back yours up, and then delete some or free some disk space.',
};

const isDoubtful = () => lasting.value === false && Date.now() - backedUp.value > WEEK_MS;

function show() {
    const trouble = store.trouble.value || (cramped.value ? 'cramped' : '');
    const words = trouble
        ? TROUBLES[trouble]
        : lasting.value
          ? 'This browser keeps them until you clear its site data. Back them up now and then, all the same.'
          : 'This browser has not promised to keep them. A private window forgets them when you close it, ' +
            'Safari after seven days with no visit, and any browser when its disk is full. So back them up often.';
    const day = new Date(backedUp.value).toLocaleDateString('en-GB', {
        day: 'numeric',
        month: 'long',
        year: 'numeric',
    });
    part('battles-storage').textContent = [words, backedUp.value && `Your last backup was on ${day}.`, host.storageNote]
        .filter(Boolean)
        .join(' ');
    part('battles-storage').classList.toggle('doubtful', Boolean(trouble) || isDoubtful());
    part('battles').classList.toggle('doubtful', isDoubtful());
    part('battles').title = isDoubtful() ? 'This browser may not keep them, so back them up' : '';
    banner('store', trouble ? words : null, ['Back up all', backUp], ['My battles', showList]);
}

/** Says it once a week, at a moment when nothing else is being said. */
function warn() {
    if (!isDoubtful() || store.trouble.value || isRemarking() || Date.now() - recall('warned') < WEEK_MS) return;
    keep('warned', Date.now());
    remark('Your work is in My battles, but this browser may not keep it for good. Back it up there before you go.', {
        action: ['Show me', showList],
    });
}

/** A page that is served without HTTPS cannot even ask. */
async function look(asking = false) {
    const { storage } = navigator;
    if (!storage || !storage.persist) {
        lasting.set(false);
        return;
    }
    lasting.set(await (asking ? storage.persist() : storage.persisted()).catch(() => false));
    const { quota = Infinity, usage = 0 } = storage.estimate
        ? await storage.estimate().catch(() => ({ quota: Infinity, usage: 0 }))
        : {};
    cramped.set(quota - usage < LEAST_ROOM_BYTES);
}

export function startStorage() {
    /** @type {Promise<void> | undefined} */
    let asked;
    [store.trouble, lasting, cramped, backedUp].forEach(signal => signal.follow(show));
    look();
    // Firefox puts the question to the player, so it waits until they have done something to keep.
    key.follow(() => {
        if (!key.value || !work.canUndo()) return;
        asked = asked || look(true);
        asked.then(warn);
    });
    store.news.follow(({ from, to }) => from.length && !to && look());
}
