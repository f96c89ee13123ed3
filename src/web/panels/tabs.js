/* The side panel's tabs. */
import { part } from '../dom.js';
import { Signal } from '../signal.js';

export const tab = new Signal('fight');

export function startTabs() {
    const tabs = [...part('tabs').querySelectorAll('button')];
    const nameOf = (/** @type {Element} */ element) => element.id.replace('tab-', '');
    tabs.forEach((element, i) => {
        element.addEventListener('click', () => tab.set(nameOf(element)));
        element.addEventListener('keydown', event => {
            const next =
                tabs[
                    (i + tabs.length + Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft')) %
                        tabs.length
                ];
            if (next !== element) {
                next.focus();
                tab.set(nameOf(next));
            }
        });
    });
    tab.follow(name => {
        document.body.dataset.tab = name;
        for (const element of tabs) {
            const shown = nameOf(element) === name;
            element.setAttribute('aria-selected', String(shown));
            element.tabIndex = shown ? 0 : -1;
            part(`panel-${nameOf(element)}`).hidden = !shown;
        }
    });
}
