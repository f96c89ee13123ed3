/* What the player last chose for the settings that are theirs more than any battle's. New battles start with those,
 * even if the one that is open is a clubmate's. */
import { preference } from './preferences.js';
import * as work from './work.js';

const KEYS = ['units', 'paper', 'thickness', 'figures', 'shortage'];

export const habits = preference('habits', /** @type {Record<string, string>} */ ({}));

/** @type {WeakMap<work.Step, {key: string, before?: string, after: string}>} */
const choices = new WeakMap();

/** @type {(key: string, value?: string) => void} */
function choose(key, value) {
    const others = Object.entries(habits.value).filter(([other]) => other !== key);
    habits.set(Object.fromEntries(value === undefined ? others : [...others, [key, value]]));
}

// A choice that is undone was a slip.
work.travelled.follow(travel => {
    const choice = travel && choices.get(travel.step);
    if (choice) choose(choice.key, travel.isUndone ? choice.before : choice.after);
});

/** @type {import('./forms.js').Send}  for the forms of the fight and its paper */
export async function setting(key, value) {
    const before = work.current();
    await work.setting(key, value);
    const table = work.table.value;
    if (!KEYS.includes(key) || !table || work.current() === before) return;
    const rows = table.fight.flatMap(section => section.rows);
    const field = [...rows.flatMap(row => row.fields), ...table.paper, ...table.material].find(own => own.key === key);
    if (!field) return;
    choices.set(work.current(), { key, before: habits.value[key], after: field.value }); // as the core has read it
    choose(key, field.value);
}
