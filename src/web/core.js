/* The one way to the program: a request in JSON, and its answer. Only the host knows how they travel. */

/** @typedef {import('./types.js').Requests} Requests */

/** The core would not do it. */
export class Refusal extends Error {
    /** @param {import('./types.js').Diagnostic[]} diagnostics */
    constructor(diagnostics) {
        super(diagnostics[0].message);
        this.diagnostics = diagnostics;
    }
}

/** @type {(message: string, hint?: string) => Refusal} */
export const refusal = (message, hint) => new Refusal([{ error: true, message, hint, line: 0, column: 0 }]);

/** The core could not be reached, and the host has said so. */
export class Lost extends Error {}

/** @type {Promise<unknown>} */
let lastAsked = Promise.resolve();

/** Waits for all that has been asked so far, since the core answers in order. */
export const answered = () => lastAsked;

/** @type {import('./types.js').Host} */
export let host;

/**
 * What every request brings, unless it says otherwise. Each is asked for as the request is sent.
 * @type {Record<string, () => unknown>}
 */
export const luggage = {};

/** @param {import('./types.js').Host} to */
export function connect(to) {
    host = to;
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} request
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, request) {
    const usual = Object.fromEntries(Object.entries(luggage).map(([key, give]) => [key, give()]));
    const sent = host.send({ do: name, ...usual, ...request });
    lastAsked = sent.catch(() => {});
    const answer = await sent;
    if (answer.refused) throw new Refusal(answer.refused);
    return answer;
}
