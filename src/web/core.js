/* The one way to the program: a request in JSON, and its answer. No other module knows how they travel. */
import { Signal } from './signal.js';

/** @typedef {import('./types.js').Requests} Requests */

/** The core would not do it. */
export class Refusal extends Error {
    /** @param {import('./types.js').Diagnostic[]} diagnostics */
    constructor(diagnostics) {
        super(diagnostics[0].message);
        this.diagnostics = diagnostics;
    }
}

/** The core could not be reached. */
export class Lost extends Error {}

/** Whether the last request arrived. */
export const reachable = new Signal(true);

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} request
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, request) {
    let answer;
    try {
        const response = await fetch('ask', { method: 'POST', body: JSON.stringify({ do: name, ...request }) });
        answer = await response.json();
    } catch (cause) {
        reachable.set(false);
        throw new Lost(String(cause));
    }
    reachable.set(true);
    if (answer.refused) throw new Refusal(answer.refused);
    return answer;
}
