// Measures a page, in any engine. `faults` lists what no page may have in any window.
function measure(view) {
    const { document, innerWidth, innerHeight } = view;
    const root = document.documentElement;
    const all = selector => [...document.querySelectorAll(selector)];
    const boxOf = element => element.getBoundingClientRect();
    const shown = selector => all(selector).filter(element => boxOf(element).height);
    const place = element => {
        const { left, top, width, height } = boxOf(element);
        return [left, top, width, height].map(Math.round);
    };
    const overlap = (a, b, slack) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
    const inView = element => boxOf(element).bottom <= innerHeight;
    const faults = [];
    view.scrollTo(0, 0);

    // Each line of visible text outside the board.
    const texts = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        const size = parseFloat(view.getComputedStyle(node.parentElement).fontSize);
        if (!node.data.trim() || !size || node.parentElement.closest('table')) continue;
        const range = document.createRange();
        range.selectNode(node);
        for (const box of range.getClientRects()) texts.push({ node, box, size, name: node.data });
    }
    const controls = shown('a, button, input').map(node => ({ node, box: boxOf(node), name: node.outerHTML }));
    const cells = all('td').map(node => ({ node, box: boxOf(node), name: 'a cell' }));

    const things = [...texts, ...controls, ...cells];
    for (const [number, thing] of things.entries()) {
        const { left, top, right, bottom } = thing.box;
        if (left < -1 || top < -1 || right > root.clientWidth + 1 || bottom > root.scrollHeight + 1) {
            faults.push(`${thing.name} is out of reach`);
        }
        // The boxes of two lines of text may touch, where their letters do not.
        const hit = things.slice(number + 1).find(other => overlap(thing.box, other.box, thing.size ? 3 : 0.5)
            && !thing.node.contains(other.node) && !other.node.contains(thing.node));
        if (hit) faults.push(`${thing.name} overlaps ${hit.name}`);
    }
    if (root.scrollWidth > root.clientWidth) faults.push('it scrolls sideways');
    for (const element of all('html, body, main, main *:not(input, hr)')) {
        const { overflow, position } = view.getComputedStyle(element);
        if (overflow != 'visible' || position == 'fixed') faults.push(`scrolling may not reach all of ${element.tagName}`);
    }

    const isTouchScreen = view.matchMedia('(any-pointer: coarse)').matches;
    for (const { node, box, name } of controls) {
        const least = node.matches('li a') && !isTouchScreen ? 24 : 44;
        if (Math.min(box.width, box.height) < least - 0.1) faults.push(`${name} is ${box.width} by ${box.height}`);
    }
    if (cells.some(({ box }) => box.width < 44 || Math.abs(box.width - box.height) > 2)) faults.push('a cell is small or not square');
    const figures = all('ul strong').map(figure => boxOf(figure).bottom);
    if (Math.max(...figures) - Math.min(...figures) > 0.5) faults.push('the figures do not line up');

    const link = label => [...document.links].find(link => link.text == label);
    const blocks = shown('.panel > *').map(boxOf);
    return {
        faults,
        window: [innerWidth, innerHeight],
        board: cells.length ? place(document.querySelector('table')) : null,
        boardWidth: cells.length ? cells[8].box.right - cells[0].box.left : null,
        boardInView: all('td').every(inView),
        undo: link('Undo') ? place(link('Undo')) : null,
        movesShown: shown('ol a').length == all('ol a').length,
        wayBackInView: all('header a').filter(link => ['Back to the game', 'My own game'].includes(link.text)).every(inView),
        tooTallBy: Math.max(0, root.scrollHeight - innerHeight),
        smallestText: Math.min(...texts.map(text => text.size)),
        // Each control is below the one before it, or to its right.
        tabReadsOn: controls.slice(1).every(({ box }, number) =>
            box.top >= controls[number].box.bottom - 1 || box.left >= controls[number].box.right - 1),
        gaps: [...new Set(blocks.slice(1).map((box, number) => Math.round(box.top - blocks[number].bottom)))],
    };
}
