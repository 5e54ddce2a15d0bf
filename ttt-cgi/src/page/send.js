// Send: a finger gets the share sheet. A mouse copies, because a desktop's sheet often cannot.
const button = document.querySelector("[data-send]");
const note = button.nextElementSibling;
const url = location.href;
const then = button.dataset.send;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let byTouch = matchMedia("(pointer: coarse)").matches;
let isSheetOpen = false;

function showAddress(...more) {
	const field = make("input", { value: url, readOnly: true, ariaLabel: "Address" });
	note.replaceChildren(`Copy this address, and send it. ${then}`, field, ...more);
	field.focus();
	field.select();
}

async function copy() {
	try {
		await navigator.clipboard.writeText(url);
		note.textContent = `Link copied. Paste it into your chat. ${then}`;
	} catch {
		showAddress();
	}
}

async function share() {
	if (isSheetOpen) return;
	isSheetOpen = true;
	try {
		await navigator.share({ url });
		note.textContent = then;
	} catch {
		showAddress(make("button", { textContent: "Copy", onclick: copy }));
	}
	isSheetOpen = false;
}

button.onpointerdown = event => { byTouch = event.pointerType != "mouse" };
button.onclick = () => byTouch && navigator.share ? share() : copy();
button.hidden = false;
note.textContent = "";
