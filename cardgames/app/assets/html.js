export default function ({ parentElement, data }) {
  const holder = parentElement.querySelector("div") ?? parentElement.appendChild(document.createElement("div"));
  if (holder.html !== data) Object.assign(holder, { html: data, innerHTML: data });
}
