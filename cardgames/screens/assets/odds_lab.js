// A run is shown frame by frame, unless the visitor asks for less motion.

Page = class extends Page {
  sender() {
    return { still: matchMedia("(prefers-reduced-motion: reduce)").matches };
  }
};
