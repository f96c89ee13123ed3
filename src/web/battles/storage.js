/* Says how far this browser can be trusted with the battles, and what to do about it. */
import { host } from '../core.js';
import { part } from '../dom.js';
import { banner } from '../messages.js';
import { Signal } from '../signal.js';
import { backUp } from './backup.js';
import { key } from './keeping.js';
import { showList } from './list.js';
import * as store from './store.js';

const LEAST_ROOM_BYTES = 1 << 20;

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

function show() {
    const trouble = store.trouble.value || (cramped.value ? 'cramped' : '');
    const words = trouble
        ? TROUBLES[trouble]
        : lasting.value
          ? 'This browser keeps them until you clear its site data. Back them up now and then, all the same.'
          : 'This browser has not promised to keep them. A private window forgets them when you close it, ' +
            'Safari after seven days with no visit, and any browser when its disk is full. So back them up often.';
    part('battles-storage').textContent = `${words} ${host.storageNote}`;
    part('battles-storage').classList.toggle('doubtful', Boolean(trouble) || !lasting.value);
    part('storage-doubt').hidden = Boolean(trouble) || lasting.value !== false;
    banner('store', trouble ? words : null, ['Back up all', backUp], ['My battles', showList]);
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
    let asked = false;
    [store.trouble, lasting, cramped].forEach(signal => signal.follow(show));
    look();
    // Firefox puts the question to the player, so it waits until there is something to keep.
    key.follow(kept => {
        if (kept && !asked) look(true);
        asked = asked || Boolean(kept);
    });
    store.news.follow(({ from, to }) => from.length && !to && look());
}
