/**
 * A value that parts of the page can follow.
 * @template T
 */
export class Signal {
    /** @param {T} value */
    constructor(value) {
        this.value = value;
        /** @type {((value: T) => void)[]} */
        this.followers = [];
    }

    /** @param {T} value */
    set(value) {
        if (value === this.value) return;
        this.value = value;
        this.followers.forEach(follower => follower(this.value));
    }

    /** @param {(value: T) => void} follower  called now, and at each change */
    follow(follower) {
        this.followers.push(follower);
        follower(this.value);
    }
}

/** @type {(ms: number) => Promise<void>} */
export const pause = ms => new Promise(resolve => setTimeout(resolve, ms));

/**
 * For a task that asks the core for something to show. Called while it is running, it runs once more afterwards; and
 * `stale` then tells the first run not to show its answer.
 * @param {Element} place  where the answer goes, which is marked as busy until then
 * @param {(stale: () => boolean) => Promise<void>} task
 * @returns {() => Promise<void>}
 */
export function oneAtATime(place, task) {
    /** @type {Promise<void> | null} */
    let running = null;
    let again = false;
    const run = async () => {
        place.setAttribute('aria-busy', 'true');
        try {
            while (again) {
                again = false;
                await task(() => again);
            }
        } finally {
            running = null;
            place.setAttribute('aria-busy', 'false');
        }
    };
    return () => {
        again = true;
        running = running || run();
        return running;
    };
}
