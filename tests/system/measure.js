// Measures the page, for any engine. `faults` lists what no state may have on any screen.
const root = document.documentElement;
const all = selector => [...document.querySelectorAll(selector)];
const edges = box => [box.left, box.top, box.right, box.bottom];
const boxOf = element => element.getBoundingClientRect();
const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
const inView = box => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
const faults = [];

// Each line of visible text outside the board.
const texts = [];
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (!node.data.trim() || !size || parent.closest('table')) continue;
    const range = document.createRange();
    range.selectNode(node);
    for (const box of range.getClientRects()) {
        texts.push({ node, parent, box, size });
    }
}
const solids = all('td, .card, input, button, .buttons > a, li a');
for (const text of texts) {
    const hit = texts.find(other => other.node != text.node && overlap(text.box, other.box))?.parent
        ?? solids.find(solid => !solid.contains(text.node) && overlap(text.box, boxOf(solid)));
    if (hit) faults.push(`"${text.node.data}" overlaps ${hit.outerHTML}`);
    if (text.box.left < 0 || text.box.right > root.clientWidth) faults.push(`"${text.node.data}" is cut off`);
}
if (root.scrollWidth > root.clientWidth) faults.push('it scrolls sideways');

if (all('main *:not(input)').some(element => getComputedStyle(element).overflow != 'visible')) faults.push('text may be clipped');

const controls = all('a, button, input').filter(control => boxOf(control).width);
for (const control of controls) {
    const least = control.matches('button, input, .buttons > a') ? 44 : 24;
    const { width, height } = boxOf(control);
    if (Math.min(width, height) < least - 0.1) faults.push(`${control.outerHTML} is ${width} by ${height}`);
}
// What destroys something stands clear of every other control.
const clearance = { 'Reset score': 40, 'New Game': 14, 'Undo': 14, 'Do it anyway': 14, 'Try again': 14, 'Play on from here': 14 };
for (const control of controls.filter(control => control.text in clearance)) {
    const a = boxOf(control);
    const gap = b => Math.max(b.left - a.right, a.left - b.right, b.top - a.bottom, a.top - b.bottom);
    const near = controls.find(other => other != control && gap(boxOf(other)) < clearance[control.text] - 0.1);
    if (near) faults.push(`${control.text} is too near ${near.outerHTML}`);
}

const cells = all('td').map(boxOf);
if (cells.some(cell => cell.width < 44 || Math.abs(cell.width - cell.height) > 2)) faults.push('a cell is small or not square');
if (new Set(all('ol li').map(move => boxOf(move).left)).size == 3 && all('ol li').length > 3) {
    faults.push('the moves stand three abreast, like a board');
}

return {
    faults,
    cells: cells.map(box => edges(box).map(Math.round)),
    tooTallBy: Math.max(0, root.scrollHeight - innerHeight),
    boardInView: cells.every(inView),
    essentialsInView: all('header p, h1, td, .play > :first-child').map(boxOf).every(inView),
    smallestText: Math.min(...texts.map(text => text.size)),
};
