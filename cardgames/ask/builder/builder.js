// The builder's part of screen.js.

Page = class extends Page {
  // A run is shown frame by frame, unless the visitor asks for less motion.
  sender() {
    return { still: matchMedia("(prefers-reduced-motion: reduce)").matches };
  }

  // The keyboard's place is kept when a button gives way to the next stage.
  draw(update, answered) {
    const focused = this.root.getRootNode().activeElement;
    const wasInside = this.root.contains(focused);
    super.draw(update, answered);
    const isNew = answered.some(({ message }) => message.action.startsWith("start:"));
    if (isNew) this.host.scrollToTop?.();
    if (!wasInside || (focused.isConnected && !isNew)) return;
    const next = ["#onward", "[aria-current=step]", "[data-action='play:1']"].map((kind) => this.root.querySelector(kind));
    next.find(Boolean)?.focus({ preventScroll: true });
  }
};
