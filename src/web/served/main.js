/* The editor under `sandtable edit`: requests go to its server. */
import { Lost } from '../core.js';
import { download } from '../dom.js';
import { stem } from '../files.js';
import { startEditor } from '../main.js';
import { banner } from '../messages.js';
import { Signal } from '../signal.js';
import * as work from '../work.js';
import { first, open, save, saveAs, watchForever } from './folder.js';

/** Whether the last request arrived. */
const reachable = new Signal(true);

/** @param {object} request */
async function send(request) {
    try {
        const response = await fetch('ask', { method: 'POST', body: JSON.stringify(request) });
        const answer = await response.json();
        reachable.set(true);
        return answer;
    } catch (cause) {
        reachable.set(false);
        throw new Lost(String(cause));
    }
}

/** @param {boolean} there */
function showReach(there) {
    if (there) work.inTurn(() => work.catchUp());
    banner(
        'lost',
        there ? null : 'The program behind this page has stopped. Download your work, and run “sandtable edit” again.',
        ['Download the scenario', () => download(`${stem()}.yaml`, work.current().text)],
    );
}

async function main() {
    if (await startEditor({ send, run: location.pathname, first, open, save, saveAs })) {
        reachable.follow(showReach);
        watchForever();
    } else {
        banner('lost', 'The program behind this page has stopped. Run “sandtable edit” again.');
    }
}

main();
