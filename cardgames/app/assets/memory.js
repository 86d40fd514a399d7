// Tells the server where this tab's last good game on this page was. board.js keeps the note.
export default function ({ setTriggerValue, parentElement }) {
  const address = sessionStorage.getItem(`cardgames ${location.pathname}`);
  if (address && !parentElement.told) setTriggerValue("address", address);
  parentElement.told = true;
}
