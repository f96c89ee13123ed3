/* Says what the page needs, in a browser that is too old for it. */
