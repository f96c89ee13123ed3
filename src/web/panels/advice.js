/* Warnings, the table's balance, and who can see what. */
import { ask } from '../core.js';
import { button, html, loadSvg, part } from '../dom.js';
import { Form } from '../forms.js';
import { room } from '../map/camera.js';
import { shading } from '../map/canvas.js';
import * as hand from '../map/hand.js';
import { complain, explain, sentence } from '../messages.js';
import { oneAtATime } from '../signal.js';
import * as work from '../work.js';
import { tab } from './tabs.js';

/** @typedef {import('../types.js').Table} Table */

const MEASURES = [
    ['High', 'Raised ground, counting each layer'],
    ['Cover', 'Woods, buildings and the like'],
    ['Rough', 'Water, marsh and other obstacles'],
    ['Sight', 'Open sight lines to the far side'],
];

/** @type {Record<string, string>} */
const sight = { force: '-1', creature: '' };
const form = new Form((key, value) => {
    sight[key] = value;
    return update();
});

/** @param {import('../types.js').View | null} view */
function showWarnings(view) {
    const table = view && view.table;
    const warnings = view && table ? [...view.diagnostics, ...view.lettering] : [];
    part('advice-count').textContent = warnings.length ? String(warnings.length) : '';
    part('warnings').replaceChildren(
        ...warnings.map(warning => {
            const pieces = table ? (warning.pieces || []).map(index => table.pieces[index]) : [];
            const guest = pieces.find(
                piece => piece && piece.fields.some(({ key, value }) => key === 'upon' && !value),
            );
            const box = guest && guest.fields.find(({ key }) => key === 'upon');
            const allow = () => work.act({ is: 'type', key: 'upon', value: 'yes' }, guest);
            return html(
                'li',
                {},
                pieces[0]
                    ? button({ class: 'link' }, () => hand.select(pieces[0]), ...sentence(warning.message))
                    : explain(warning),
                box && pieces.length === 2 && html('p', {}, button({}, allow, box.label)),
            );
        }),
    );
    part('warnings-words').textContent = warnings.length
        ? 'These are only advice: the table prints just as you have laid it.'
        : table
          ? 'Nothing is amiss: the pieces keep clear of each other, and troops can reach all the ground.'
          : view && 'There is no table to judge.';
}

/** @type {(table: Table, balance: import('../types.js').Balance) => void} */
function showBalance({ forces }, { sides, verdict, imbalance }) {
    part('balance').replaceChildren(
        html(
            'p',
            {},
            html('b', {}, `${verdict}.`),
            ` The imbalance is ${imbalance.toFixed(1)}: the gap between the sides below. Under 2 is even.`,
        ),
        html(
            'table',
            {},
            html('tr', {}, html('td'), ...MEASURES.map(([name, title]) => html('th', { scope: 'col', title }, name))),
            ...sides.map((side, i) =>
                html(
                    'tr',
                    {},
                    html('th', { scope: 'row' }, forces[i]),
                    ...side.map(share => html('td', {}, `${Math.round(share)}%`)),
                ),
            ),
        ),
    );
}

/** @param {Table} table */
function showChoices({ forces, creatures, creature }) {
    sight.force = Number(sight.force) < forces.length ? sight.force : '-1';
    /** @type {(names: string[]) => [string, string][]} */
    const numbered = names => names.map((name, i) => [String(i), name]);
    form.show(part('sight-fields'), [
        {
            type: 'choice',
            key: 'force',
            label: 'Shade what is hidden from',
            value: sight.force,
            choices: [['-1', 'Nobody'], ...numbered(forces)],
        },
        {
            type: 'choice',
            key: 'creature',
            label: 'Height',
            value: sight.creature || String(creature),
            choices: numbered(creatures),
        },
    ]);
}

const update = oneAtATime(part('panel-advice'), async stale => {
    const view = work.view.value;
    if (!view || !view.table) return;
    showChoices(view.table);
    const force = Number(sight.force);
    const asked = { text: view.text, room: room(), force, creature: Number(sight.creature || -1) };
    const answer = force >= 0 || tab.value === 'advice' ? await ask('advise', asked).catch(complain) : null;
    const seen = answer && answer.sight;
    const image = seen && seen.shading ? await loadSvg(seen.shading) : null;
    if (stale()) return;
    if (answer) showBalance(view.table, answer.balance);
    shading.set(image);
    part('sight-words').textContent = seen
        ? `From where it starts, ${view.table.forces[force]} sees ${Math.round(100 * seen.seen)}% of the table. ` +
          'Hatched ground is out of its sight, and grey is only glimpsed.'
        : '';
});

export function startAdvice() {
    work.view.follow(view => {
        if (!view) sight.force = '-1'; // another battle
        // What is measured comes late, and until then must not be another table's.
        if (!view || !view.table || tab.value !== 'advice') part('balance').replaceChildren();
        if (!view || !view.table) {
            shading.set(null);
            part('sight-words').replaceChildren();
            form.show(part('sight-fields'), []);
        }
        showWarnings(view);
        update();
    });
    tab.follow(name => name === 'advice' && update());
}
