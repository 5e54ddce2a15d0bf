// Send: by the share sheet, or else the clipboard, or else by hand.
const button = document.querySelector("[data-send]");
const note = button.nextElementSibling;
button.hidden = false;
note.textContent = "";

button.onclick = async () => {
	const url = location.href;
	try {
		if (navigator.share) return await navigator.share({ url });
		await navigator.clipboard.writeText(url);
		note.textContent = "Link copied. Paste it into your chat.";
	} catch (error) {
		if (error.name == "AbortError") return; // The sheet was closed.
		const field = document.createElement("input");
		field.value = url;
		field.readOnly = true;
		field.ariaLabel = "Address";
		note.replaceChildren("Copy this address, and send it:", field);
		field.focus();
		field.select();
	}
};
