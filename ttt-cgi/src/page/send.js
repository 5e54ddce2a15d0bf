// Send: a finger gets the share sheet. A mouse copies, because a desktop's sheet often cannot.
const button = document.querySelector("[data-send]");
const note = button.nextElementSibling;
const url = location.href;
const then = button.dataset.send;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let byTouch = matchMedia("(pointer: coarse)").matches;
let isSheetOpen = false;

function say(...parts) {
	note.replaceChildren(...parts);
	note.scrollIntoView({ block: "nearest" });
}

function showAddress(...more) {
	const field = make("input", { value: url, readOnly: true, ariaLabel: "Address" });
	say(`Copy this address, and send it. ${then}`, field, ...more);
	field.focus({ preventScroll: true });
	field.select();
}

async function copy() {
	try {
		await navigator.clipboard.writeText(url);
		say(`Link copied. Paste it into your chat. ${then}`);
	} catch {
		showAddress();
	}
}

async function share() {
	if (isSheetOpen) return;
	isSheetOpen = true;
	// Some apps' sheets never answer. A second is long enough to outlast a double tap.
	setTimeout(() => { isSheetOpen = false }, 1000);
	try {
		await navigator.share({ url });
		say(then);
	} catch {
		showAddress(make("button", { textContent: "Copy", onclick: copy }));
	}
	isSheetOpen = false;
}

button.onpointerdown = event => { byTouch = event.pointerType != "mouse" };
button.onclick = () => byTouch && navigator.share ? share() : copy();
// Once the stylesheet has shown the words below Send, they stay: without them, a scrolled page would jump.
// Only the stylesheet makes the note a grid. In WebKit this script may run before that file has come,
// and Firefox computes no style in a hidden frame.
const { display, visibility } = getComputedStyle(note);
if (display != "grid" || visibility == "hidden") note.textContent = "";
button.hidden = false;
button.disabled = false;
