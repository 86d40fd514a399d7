// Runs before Streamlit's own code, and in any browser, so it keeps to the oldest syntax.
(function () {
  function newEnough() {
    try {
      RegExp("", "v"); // Streamlit cannot do without this flag, nor our style sheets without :has().
      return CSS.supports("selector(:has(a))");
    } catch (unknown) {
      return false;
    }
  }

  if (!newEnough()) {
    document.title = "cardgames";
    document.getElementById("root").outerHTML =
      '<div role="alert" style="max-width: 30em; margin: 2em auto; padding: 1em; font: 1.2em/1.5 sans-serif">' +
      "<h1>This browser is too old for the card games.</h1>" +
      "<p>They need an iPhone or iPad with iOS 17 or later, or else Safari 17, Chrome 112, Edge 112 or Firefox 121.</p>" +
      "<p>Update this device, or use another. In a class, share a neighbor’s, or tell your teacher.</p></div>";
    return;
  }

  // Streamlit calls this as it loads. iOS has it from 18.4.
  var iterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterator.toArray) {
    Object.defineProperty(iterator, "toArray", {
      value: function () { return Array.from(this); },
      configurable: true,
      writable: true
    });
  }
})();
