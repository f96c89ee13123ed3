/* Runs before the rest of the page, and says so if this browser cannot run it, or if it fails as it starts.
 * It is a classic script in ES5, so that any browser can read it. */
(function () {
    'use strict';

    var SAFE = 'Nothing has been lost: your battles and files are as you left them.';
    var NEEDED = ['HTMLDialogElement', 'ResizeObserver', 'PointerEvent', 'BroadcastChannel', 'IDBFactory', 'CSS'];
    /* A WebAssembly module with only a tag for exceptions, which came later than all else that the core uses. */
    var TRIAL_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];

    /* The one-file page runs the core itself, and so needs more. recipe/bundle.py marks it. */
    var oneFile = document.querySelector('script[data-one-file]') !== null;

    /** These came last, in one browser or another. With them comes the rest, such as ES2020 and gaps in a flex box. */
    function canEdit() {
        return (
            NEEDED.every(has) &&
            'noModule' in document.createElement('script') &&
            'replaceChildren' in document.body &&
            CSS.supports('aspect-ratio', '1') &&
            CSS.supports('inset', '0')
        );
    }

    function canRunCore() {
        try {
            // To compile it also tries whether the browser knows the policy's 'wasm-unsafe-eval'.
            new WebAssembly.Module(new Uint8Array(TRIAL_MODULE));
        } catch (error) {
            return false;
        }
        return ['Worker', 'CompressionStream', 'DecompressionStream'].every(has);
    }

    /** @param {string} name */
    function has(name) {
        return name in window;
    }

    /**
     * @param {Node} parent
     * @param {string} tag
     * @param {string} words
     */
    function add(parent, tag, words) {
        var element = parent.appendChild(document.createElement(tag));
        element.textContent = words;
        return element;
    }

    function turnAway() {
        var notice = add(document.body, 'div', '');
        var versions = oneFile
            ? 'Chrome or Edge 97, Firefox 113, or Safari 16.4 (iOS 16.4 on an iPhone or iPad)'
            : 'Chrome or Edge 88, Firefox 98, or Safari 15.4';
        notice.className = 'unfit';
        notice.setAttribute('role', 'alert');
        add(notice, 'h1', 'This browser is too old for sandtable');
        add(notice, 'p', 'It needs at least ' + versions + '. Update this browser, or open the page in another.');
        if (oneFile && !has('WebAssembly'))
            add(notice, 'p', 'If it is up to date, a setting such as Lockdown Mode has turned off WebAssembly.');
        add(notice, 'p', SAFE);
        if (has('stop')) window.stop(); // so the rest of the page is never read, nor its script run
    }

    /** @param {string} words */
    function sayFailed(words) {
        var banners = document.getElementById('banners');
        // The editor marks the page as broken when it has started, but has no table to show; and then it says why.
        if (!banners || document.body.classList.contains('broken')) return;
        document.body.classList.add('broken');
        add(add(banners, 'p', ''), 'span', 'sandtable could not start. ' + words + ' ' + SAFE);
    }

    /** @param {unknown} fault */
    function onFault(fault) {
        sayFailed('Reload the page, or try an up-to-date browser. The fault was “' + fault + '”.');
    }

    /** @param {ErrorEvent} event  One with no error is only a notice, such as ResizeObserver gives. */
    function onError(event) {
        if (event.target instanceof HTMLScriptElement) onFault('a script did not load');
        else if (event.error) onFault(event.error);
    }

    /** @param {PromiseRejectionEvent} event */
    function onRejection(event) {
        onFault(event.reason);
    }

    /** The start is over once a table has given the page its title. */
    function watchStart() {
        var title = document.getElementById('title');
        if (oneFile && !document.getElementById('end-of-file'))
            sayFailed('This copy of the page is cut short, so download it again.');
        if (!title) return;
        new MutationObserver(function (_, observer) {
            if (!title || !title.textContent) return;
            window.removeEventListener('error', onError, true);
            window.removeEventListener('unhandledrejection', onRejection);
            observer.disconnect();
        }).observe(title, { childList: true });
    }

    if (canEdit() && (!oneFile || canRunCore())) {
        window.addEventListener('error', onError, true);
        window.addEventListener('unhandledrejection', onRejection);
        document.addEventListener('DOMContentLoaded', watchStart);
    } else {
        turnAway();
    }
})();
