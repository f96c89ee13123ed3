/* The editor with nothing to install: the core runs in a worker, and files come and go through the browser. */
import { Refusal } from '../../web/core.js';
import { download, html, onClick, part } from '../../web/dom.js';
import { askForName, leave, noHome } from '../../web/files.js';
import { startEditor } from '../../web/main.js';
import { banner, explain, question, remark } from '../../web/messages.js';
import { forgetSaved, takeUnsaved } from '../../web/store.js';
import * as work from '../../web/work.js';
import { startFonts } from './fonts.js';
import { bareAddress, readLink, startSharing } from './link.js';
import { open, startOpening } from './opening.js';
import { cargo } from './packed.js';
import { run } from './runner.js';

const SOURCE = 'sandtable-source.tar.xz';

/** @param {{do: string}} request */
function send(request) {
    const whole = { files: work.current() && work.current().home.files, ...request };
    return run(whole);
}

/**
 * Each link has a place of its own, so that to look at a clubmate's table disturbs no other tab. The page without a
 * link offers whatever was left unsaved in those.
 * @param {import('../../web/types.js').Start} start
 * @returns {Promise<import('../../web/types.js').First>}
 */
async function first({ fresh }) {
    const linked = await readLink().catch(error => {
        if (!(error instanceof Refusal)) throw error;
        const words = html('span', {}, 'That link could not be opened. ', explain(error.diagnostics[0]));
        banner('link', words, ['Dismiss', () => banner('link', null)]);
    });
    const text = linked ? linked.text : fresh;
    const place = linked ? `link ${linked.home.stamp}` : 'page';
    if (linked) {
        forgetSaved(place, 'link ');
        remark('This table came in a link.', { action: ['Go to my own', () => location.assign(bareAddress())] });
    } else {
        takeUnsaved('link ').forEach(step => leave(step, 'A table from a link’s tab'));
    }
    return { place, text, home: noHome(text), insists: kept => Boolean(linked) && kept.text !== text };
}

/** @param {string} name */
function saveTo(name) {
    work.inTurn(() => {
        const { text, home } = work.current();
        download(name, text);
        Object.assign(home, { name, saved: text });
        work.touchHistory();
        const named = Object.keys(home.files || {}).filter(path => text.includes(path));
        remark(`Downloaded ${name}.${named.length ? ` It needs ${named.join(' and ')} with it.` : ''}`);
    });
}

async function saveAs() {
    const { choice, name } = await askForName();
    if (choice === 'save') saveTo(name);
}

function save() {
    if (work.current().home.name) saveTo(work.current().home.name);
    else saveAs();
}

function addControls() {
    part('save-as').after(part('share'));
    part('help').after(part('credits'));
    part('help-close').after(part('help-credits'));
    part('save-download').remove();
    part('save-folder').textContent = 'your browser’s downloads.';
    part('page-copy').hidden = location.protocol === 'file:';
    for (const id of ['credits', 'help-credits']) onClick(id, () => question('credits-dialog'));
    onClick('source', async () => download(SOURCE, await cargo(SOURCE)));
}

async function main() {
    if (!history.state) history.replaceState(String(Math.random()), ''); // a browser keeps it through a reload
    addControls();
    startFonts();
    startOpening();
    if (await startEditor({ send, run: history.state, first, open, save, saveAs })) {
        startSharing();
    } else {
        document.body.classList.add('broken');
        banner('failed', null);
        banner('lost', 'sandtable could not start in this browser. Try a recent Chrome, Edge or Firefox.');
    }
}

main();
