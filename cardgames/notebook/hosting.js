// A notebook as the host of screen.js.
function mount(el, model) {
  const page = new Page(el, { transmit: (batch) => model.send(batch) });
  return { show: () => page.receive(model.get("drawn")) };
}
